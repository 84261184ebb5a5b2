const crypto = require('crypto');
let hashed = 0;
for (let i = 0; i < 4; i++) crypto.pbkdf2('a', 'b', 20000, 64, 'sha512', () => hashed++);
require('fs').readFile(__filename, () => console.log('a hash came first:', hashed > 0));
