const net = require('net');
const server = net.createServer((socket) => { console.log('connection'); socket.end('bye'); server.close(); });
server.listen(0, 'localhost', () => {
  console.log('listening');
  net.connect(server.address().port, () => console.log('connect')).on('data', (data) => console.log(`${data}`));
  setImmediate(() => console.log('immediate'));
});
