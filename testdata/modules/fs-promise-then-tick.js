const fs = require('fs').promises;
fs.readFile(__filename).then(() => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  setTimeout(() => console.log('timeout'));
  setImmediate(() => console.log('immediate'));
});
