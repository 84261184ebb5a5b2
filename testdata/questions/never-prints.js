const EventEmitter = require('events');

new Promise(() => {}).then(() => console.log('unsettled'));

new Promise((resolve) => {
  resolve('first');
  resolve('second');
}).then((value) => console.log(value));

Promise.reject(new Error('no'))
  .then(() => console.log('skipped'))
  .catch(() => console.log('caught'));

const timer = setTimeout(() => console.log('cleared'), 10);
clearTimeout(timer);
setTimeout(() => console.log('unref'), 1000).unref();

const emitter = new EventEmitter();
emitter.on('ready', () => console.log('in time'));
emitter.emit('ready');
emitter.on('ready', () => console.log('too late'));
