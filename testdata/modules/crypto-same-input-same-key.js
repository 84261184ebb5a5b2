const crypto = require('crypto');
const salt = crypto.randomBytes(16).toString('hex');
const derive = (password, salt) => crypto.pbkdf2Sync(password, salt, 10, 32, 'sha256');
const [storedSalt, stored] = `${salt}:${derive('right', salt).toString('hex')}`.split(':');
for (const guess of ['right', 'wrong']) console.log(guess, crypto.timingSafeEqual(derive(guess, storedSalt), Buffer.from(stored, 'hex')));
const hash = (...parts) => parts.reduce((h, part) => h.update(part), crypto.createHash('sha1')).digest();
console.log(hash('a', 'b').equals(hash('ab')), hash('a').equals(hash('b')), hash('a').toString('base64') === hash('a').toString('base64'));
console.log(crypto.randomBytes(16).equals(crypto.randomBytes(16)));
