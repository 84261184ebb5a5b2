const net = require('net');
const server = net.createServer((socket) => {
  require('fs').stat(__filename, () => console.log('stat'));
  socket.end('data');
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').on('data', () => console.log('data')));
