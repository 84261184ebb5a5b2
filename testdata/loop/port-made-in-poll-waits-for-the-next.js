// A port that is made while poll serves the ports is not served in that pass, and goes ahead of older ones.
const older = new MessageChannel();
older.port1.once('message', () => { older.port1.close(); console.log('older'); });
require('fs').stat(__filename, () => {
  const { port1, port2 } = new MessageChannel();
  port1.once('message', () => { port1.close(); console.log('newer'); });
  setImmediate(() => { console.log('immediate'); older.port2.postMessage(1); });
  port2.postMessage(1);
});
