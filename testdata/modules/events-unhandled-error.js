const E = require('events');
process.on('exit', (c) => console.log('exit', c));
setTimeout(() => new E().emit('error', { code: 1 }), 1);
process.once('uncaughtException', (e) => { console.log(e.message, e.context); setImmediate(() => new E().emit('error')); });
