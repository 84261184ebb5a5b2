const util = require('util');
console.log(util.format('%s:%s', 'a'), util.format(1, 2), util.inspect('s'), util.inspect(new Map([[1, { a: 1 }]]), false, 0), util.inspect(Promise.resolve(4)));
const obj = { v: 3, get(cb) { cb(null, this.v, 'dropped'); } };
util.promisify(obj.get).call(obj).then(console.log);
util.promisify(obj.get)().then(console.log, (e) => console.log(e.name));
try { util.promisify(3); } catch (e) { console.log(e.code); }
util.promisify(process.nextTick)().then(() => console.log('ticked'));
