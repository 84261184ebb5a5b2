const { EventEmitter, errorMonitor, once, on, getEventListeners } = require('events');
const e = new EventEmitter({ captureRejections: true });
e.on('job', async () => { throw new Error('lost'); }).on(errorMonitor, () => console.log('monitor'));
once(e, 'never').catch((x) => console.log('once', x.message));
e.emit('job');
console.log(getEventListeners(e, 'job').length);
countTurns(3);
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
