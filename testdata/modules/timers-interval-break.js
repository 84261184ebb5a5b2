const { setInterval: every } = require('timers/promises');
(async () => {
  let round = 0;
  for await (const value of every(5, 'beat')) {
    console.log(value, ++round);
    if (round === 3) { countTurns(5); break; }
  }
  console.log('after');
})();
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
