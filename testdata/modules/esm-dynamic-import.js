import('fs').then((fs) => console.log(typeof fs.readFile, fs.default === require('fs')));
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
