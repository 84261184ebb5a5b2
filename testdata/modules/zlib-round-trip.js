const zlib = require('zlib');
zlib.gzip('hello', (error, packed) => {
  console.log('packed', error);
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  zlib.unzip(packed, (error, text) => console.log(text.toString()));
  setImmediate(() => console.log('immediate'));
});
console.log(zlib.inflateSync(zlib.deflateSync(Buffer.from('sync'))));
