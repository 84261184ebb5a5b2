const { Readable } = require('stream');
const source = Readable.from([1, 2, 3]);
source.on('data', (n) => {
  console.log('data', n, source.readableFlowing);
  source.pause();
  setTimeout(() => { console.log('resume'); source.resume(); }, 10);
});
source.on('end', () => console.log('end'));
