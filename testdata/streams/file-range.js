const fs = require('fs');
fs.writeFileSync('digits.txt', '0123456789');
fs.createReadStream('digits.txt', { start: 2, end: 6, encoding: 'utf8', highWaterMark: 3 })
  .on('data', console.log)
  .on('end', () => console.log('end'))
  .on('close', () => console.log('close'));
