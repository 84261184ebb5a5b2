const { setImmediate: soon, setTimeout: sleep } = require('timers/promises');
const controller = new AbortController();
soon('done', { signal: controller.signal }).then((value) => {
  console.log(value);
  sleep(500, 0, { signal: controller.signal }).catch((e) => console.log(e.code, e.cause.name));
  controller.abort();
  countTurns(7);
});
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
