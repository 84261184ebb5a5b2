const net = require('net');
const server = net.createServer((socket) => {
  setImmediate(() => console.log('immediate'));
  socket.on('close', () => console.log('close'));
  socket.destroy();
  setTimeout(() => console.log('timeout'), 0);
  process.nextTick(() => console.log('tick'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
