const util = require('util');
const add = util.promisify((a, b, done) => (a < 0 ? done(new RangeError('negative')) : done(null, a + b)));
add(1, 2).then(console.log);
add(-1, 2).catch((e) => console.log(e.message));
util.callbackify(async (x) => x * 2)(4, (e, v) => console.log('callback', e, v));
util.callbackify(() => Promise.reject(null))((e) => console.log(e.code, e.reason));
process.nextTick(() => console.log('tick'));
function custom() {}
custom[util.promisify.custom] = () => Promise.resolve('custom');
util.promisify(custom)().then(console.log);
countTurns(3);
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
