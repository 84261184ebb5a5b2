const { readFile } = require('fs');
const cache = new Map();
function read(name, done) {
  if (cache.has(name)) return done(cache.get(name));
  readFile(name, 'utf8', (err, data) => { cache.set(name, data); done(data); });
}
read(__filename, () => { read(__filename, () => console.log('cached')); console.log('after second'); });
console.log('after first');
