const { setInterval: every } = require('timers/promises');
const controller = new AbortController();
(async () => {
  try {
    for await (const value of every(50, 'beat', { signal: controller.signal })) {
      console.log(value);
      setImmediate(() => { controller.abort(); countTurns(7); });
    }
  } catch (e) { console.log(e.name); }
  await every(1, 0, { signal: controller.signal }).next().catch((e) => console.log('again', e.name));
})();
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
