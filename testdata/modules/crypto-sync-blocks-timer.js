const crypto = require('crypto');
setTimeout(() => console.log('timer'), 5);
setImmediate(() => console.log('immediate'));
console.log(crypto.pbkdf2Sync('secret', 'salt', 100000, 64, 'sha512').length);
