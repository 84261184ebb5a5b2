const { Readable } = require('stream');
const source = new Readable({ read() { this.destroy(new Error('broken')); } });
source.on('close', () => console.log('close'));
source.resume();
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
