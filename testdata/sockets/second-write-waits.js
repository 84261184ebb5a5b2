const net = require('net');
const server = net.createServer((socket) => {
  socket.write('ready');
  socket.once('data', () => { socket.write('a'); socket.write('b'); setTimeout(() => console.log('20 ms'), 20); setTimeout(() => socket.end('c'), 80); });
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').setEncoding('utf8');
  client.on('data', (text) => { console.log(text); if (text === 'ready') client.write('go'); });
});
