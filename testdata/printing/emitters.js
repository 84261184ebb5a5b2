const EventEmitter = require('events');
class Door extends EventEmitter {
  constructor() {
    super();
    this.open = false;
  }
}
console.log(new EventEmitter());
const door = new Door();
door.on('knock', function answer() {
  console.log(this);
});
door.on('knock', () => {});
door.once('ring', function ring() {});
door.setMaxListeners(3);
door.emit('knock');
door.prependOnceListener('knock', () => {});
door.emit('knock');
door.removeAllListeners();
console.log(door);
