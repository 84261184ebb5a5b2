const net = require('net');
const server = net.createServer((socket) => {
  socket.setTimeout(50, () => { console.log('idle'); socket.end('bye'); });
  socket.on('data', (data) => console.log(`server got ${data}`));
  server.close(() => console.log('closed'));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  setTimeout(() => client.write('still here'), 25);
  client.on('data', (data) => console.log(`client got ${data}`));
});
