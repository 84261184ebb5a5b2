const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  const socket = net.connect(port, '127.0.0.1');
  socket.on('error', (error) => console.log(error.code, error.syscall, error.errno, Object.keys(error)));
  socket.on('close', (failed) => console.log('close', failed));
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
});
