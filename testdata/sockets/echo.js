const net = require('net');
const server = net.createServer((socket) => {
  console.log('client connected', socket.remoteAddress);
  socket.on('end', () => console.log('client disconnected'));
  socket.write('hello\r\n');
  socket.pipe(socket);
});
server.listen(0, '127.0.0.1', () => {
  const client = net.createConnection({ port: server.address().port, host: '127.0.0.1' }, () => {
    console.log('connected');
    client.write('world!\r\n');
  });
  client.on('data', (data) => { console.log(JSON.stringify(data.toString())); client.end(); });
  client.on('end', () => console.log('disconnected'));
  client.on('close', (failed) => { console.log('close', failed); server.close(() => console.log('server closed')); });
});
