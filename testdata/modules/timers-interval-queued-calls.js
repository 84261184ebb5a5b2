const { setInterval: every } = require('timers/promises');
const iterator = every(5, 'v');
for (const how of ['next', 'next', 'return', 'next', 'throw', 'return']) {
  iterator[how](how).then((r) => { console.log(how, r); if (how === 'next' && !r.done) countTurns(4); }, (e) => console.log('rejected', e));
}
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
