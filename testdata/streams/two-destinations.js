const { PassThrough, Readable, Writable } = require('stream');
const sink = (name, ms) => new Writable({ objectMode: true, highWaterMark: 1, write(x, e, done) { console.log(name, x); setTimeout(done, ms); } });
const source = Readable.from([1, 2, 3]).pipe(new PassThrough({ objectMode: true }));
source.pipe(sink('fast', 1));
source.pipe(sink('slow', 30)).on('finish', () => console.log('slow finished'));
