const events = require('events');
const e = new events.EventEmitter();
events.EventEmitter.defaultMaxListeners = 20;
const f = () => {};
e.once('a', f); e.on(Symbol('s'), f); e.on('b', f); e.on('b', f);
console.log(e.rawListeners('a')[0].listener === f, e.getMaxListeners(), e.off('b', f).listenerCount('b'), e.eventNames());
class Door extends events { constructor() { super(); this.open = false; } }
console.log(new Door().on('x', f));
console.log(Object.assign({}, events.prototype).on === e.on, require('util').inspect(e, { depth: 0 }));
