process.on('uncaughtException', (e, origin) => console.log('caught', origin));
process.nextTick(() => console.log('tick'));
countTurns(6);
throw new Error('x');
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
