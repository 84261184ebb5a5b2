const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
for (const n of [1, 2, 3, 4]) port2.postMessage(n);
console.log(receiveMessageOnPort(port1), receiveMessageOnPort(port2));
setImmediate(() => {
  console.log('listening');
  port1.once('message', (n) => {
    console.log('once', n);
    setImmediate(() => console.log(receiveMessageOnPort(port1)));
  });
  setImmediate(() => console.log('immediate'));
});
process.on('exit', () => console.log('exit'));
