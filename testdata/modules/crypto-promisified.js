const crypto = require('crypto');
const { promisify } = require('util');
(async () => {
  const salt = await promisify(crypto.randomBytes)(16);
  const key = await promisify(crypto.scrypt)('pw', salt.toString('hex'), 32, { N: 1024 });
  console.log(salt.length, Buffer.isBuffer(key), key.length, crypto.randomBytes(4).toString('hex').length);
  console.log(crypto.createHash('sha256').update('a').update(key).digest('hex').length, crypto.createHmac('md5', 'k').digest().length);
  if (crypto.randomUUID) console.log(crypto.randomUUID().length, crypto.randomInt(3) < 3);
})();
