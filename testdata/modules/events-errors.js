const EventEmitter = require('events');
const e = new EventEmitter();
try { e.emit('error', new Error('boom')); } catch (x) { console.log(x.message); }
try { e.emit('error', 'text'); } catch (x) { console.log(x.code, x.message); }
try { e.on('x'); } catch (x) { console.log(x.code); }
e.on('newListener', (name) => console.log('new', name)).prependOnceListener('a', function () { console.log(this === e); }).on('a', () => console.log('second'));
console.log(e.emit('a'), e.emit('b'), e.eventNames(), e.listenerCount('a'), e.listeners('a'), e.getMaxListeners(), EventEmitter.defaultMaxListeners);
e.removeAllListeners();
console.log(e);
