const { Readable, Transform, Writable, pipeline } = require('stream');
let rest = '';
const lines = new Transform({
  readableObjectMode: true,
  transform(chunk, encoding, done) { const parts = (rest + chunk).split('\n'); rest = parts.pop(); parts.forEach((p) => this.push(p)); done(); },
  flush(done) { console.log('flush'); done(null, rest); },
});
const sink = new Writable({ objectMode: true, write(line, encoding, done) { console.log({ line }); setImmediate(done); } });
pipeline(Readable.from(['a\nb', 'c\nd']), lines, sink, (error) => console.log('pipeline', error));
