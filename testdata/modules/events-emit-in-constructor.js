const EventEmitter = require('events');
class Thing extends EventEmitter {
  constructor() { super(); this.emit('early'); process.nextTick(() => this.emit('late', 1, 2)); }
}
new Thing().on('early', () => console.log('early')).once('late', async (...a) => { console.log(a); await null; console.log('resumed'); }).on('late', () => console.log('next listener'));
