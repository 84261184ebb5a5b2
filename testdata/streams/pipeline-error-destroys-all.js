const { Readable, Transform, Writable, pipeline } = require('stream');
const source = Readable.from(['a', 'b', 'c']).on('close', () => console.log('source close'));
const middle = new Transform({ transform(chunk, encoding, done) { done(`${chunk}` === 'b' ? new Error('bad chunk') : null, chunk); } });
const sink = new Writable({ write(chunk, encoding, done) { console.log(`${chunk}`); done(); } }).on('close', () => console.log('sink close'));
pipeline(source, middle, sink, (error) => console.log('failed:', error.message));
