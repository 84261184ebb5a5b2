const assert = require('assert');
assert.rejects(Promise.reject(new Error('x')), /x/).then(() => console.log('rejects'));
assert.rejects(async () => {}).catch((e) => console.log(e.message));
assert.doesNotReject(Promise.resolve()).then(() => console.log('does not reject'));
countTurns(7);
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
