const { Readable } = require('stream');
const source = Readable.from(['a', 'b', 'c']).on('close', () => console.log('close'));
(async () => {
  for await (const item of source) { console.log(item); if (item === 'b') break; }
  console.log('after', source.destroyed);
})();
process.nextTick(() => console.log('tick'));
