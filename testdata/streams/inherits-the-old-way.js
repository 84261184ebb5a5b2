const { Writable } = require('stream');
function Logger(options) { Writable.call(this, options); }
Object.setPrototypeOf(Logger.prototype, Writable.prototype);
Logger.prototype._write = function (chunk, encoding, done) { console.log(encoding, chunk.toString()); process.nextTick(done); };
const logger = new Logger();
logger.write('one');
logger.end('two', () => console.log('ended'));
console.log('script');
