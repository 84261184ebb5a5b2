const { MessageChannel } = require('worker_threads');
const { once } = require('events');
const { port1, port2 } = new MessageChannel();
port1.on('message', (n) => { console.log('ping', n); port1.postMessage(n + 1); });
port2.on('message', (n) => { console.log('pong', n); setImmediate(() => console.log('immediate', n)); n < 4 ? port2.postMessage(n + 1) : port2.close(() => console.log('closed')); });
port2.postMessage(0);
once(port1, 'close').then(() => console.log('peer closed'));
