const crypto = require('crypto');
crypto.pbkdf2('secret', 'salt', 100000, 64, 'sha512', (error, key) => console.log('hash', error, key.length, key.toString('hex').length));
setTimeout(() => console.log('timer'), 0);
process.nextTick(() => console.log('tick'));
