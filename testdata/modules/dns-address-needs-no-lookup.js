const dns = require('dns');
dns.lookup('127.0.0.1', (error, address, family) => {
  console.log(error, address, family);
  dns.lookup('localhost', (error, address) => console.log(error, typeof address));
});
Promise.resolve().then(() => console.log('promise'));
dns.promises.lookup('::1').then(console.log);
require('util').promisify(dns.lookup)('127.0.0.1').then(console.log);
