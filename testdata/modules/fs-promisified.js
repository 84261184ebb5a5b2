const fs = require('fs');
const { promisify } = require('util');
(async () => {
  await promisify(fs.writeFile)('p.txt', Buffer.from('hi'));
  console.log(await promisify(fs.readFile)('p.txt', { encoding: 'hex' }), await promisify(fs.exists)('q'));
  await promisify(fs.stat)('q').catch((e) => console.log(e.code));
})();
