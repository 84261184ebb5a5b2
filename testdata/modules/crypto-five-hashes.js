const crypto = require('crypto');
let done = 0;
for (let i = 1; i <= 5; i++) crypto.pbkdf2('a', 'b', 10000, 64, 'sha512', () => { if (++done === 1) console.log('the fifth is first:', i === 5); });
