const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
port2.once('message', (m) => console.log(m));
try { port1.postMessage(() => {}); } catch (e) { console.log(e.name); }
port1.postMessage({ m: new Map([[1, 2]]), d: new Date(0), u: new Uint8Array(2) });
