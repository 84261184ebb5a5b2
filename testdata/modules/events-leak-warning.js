const { EventEmitter } = require('events');
class Bus extends EventEmitter {}
const bus = new Bus().setMaxListeners(1);
process.on('warning', (w) => console.log(w.name, w.count, w.message));
bus.on('x', () => {}).on('x', () => {}).on('x', () => {});
console.log('added');
