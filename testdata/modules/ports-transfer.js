const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port2.once('message', (m) => console.log(m));
const b = new ArrayBuffer(2);
port1.postMessage(b, [b]);
console.log(b.byteLength);
