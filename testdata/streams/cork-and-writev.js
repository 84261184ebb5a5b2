const { Writable } = require('stream');
const sink = new Writable({
  write(chunk, encoding, done) { console.log('write', `${chunk}`); done(); },
  writev(list, done) { console.log('writev', list.map((each) => `${each.chunk}`)); done(); },
});
sink.cork();
sink.write('a');
sink.write('b', () => console.log('b written'));
process.nextTick(() => sink.uncork());
setImmediate(() => sink.end('c'));
