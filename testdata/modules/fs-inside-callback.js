const fs = require('fs');
fs.readFile(__filename, (err, data) => {
  setTimeout(() => console.log('timeout'));
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  console.log(data.toString().split('\n')[0], data instanceof Buffer);
});
