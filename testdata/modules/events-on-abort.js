const { EventEmitter, on, once } = require('events');
const e = new EventEmitter();
const c = new AbortController();
once(c.signal, 'abort').then(([event]) => console.log(event.type));
(async () => { for await (const [n] of on(e, 'n', { signal: c.signal })) console.log(n); })().catch((x) => console.log(x.name));
e.emit('n', 1);
setImmediate(() => { e.emit('n', 2); c.abort(); e.emit('n', 3); countTurns(4); });
function countTurns(most) {
  let turn = 0;
  (function next() { Promise.resolve().then(() => { console.log('turn', ++turn); if (turn < most) next(); }); })();
}
