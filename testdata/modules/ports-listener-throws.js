const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
process.on('uncaughtException', (e) => console.log('caught', e));
port1.on('message', (n) => { process.nextTick(() => console.log('tick', n)); if (n === 2) port1.unref(); throw n; });
port2.postMessage(1);
port2.postMessage(2);
setImmediate(() => console.log('immediate'));
