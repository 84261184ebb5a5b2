const { Readable, Transform } = require('stream');
const upper = new Transform({ transform(chunk, encoding, done) { done(null, chunk.toString().toUpperCase()); } });
Readable.from(['one\n', 'two\n']).pipe(upper).on('end', () => console.log('end')).pipe(process.stdout);
setImmediate(() => console.log('immediate'));
console.log('script');
