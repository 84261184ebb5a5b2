const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => { setTimeout(() => socket.destroy(), 20); server.close(); });
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('never read'));
  client.on('error', (error) => console.log(error.message));
  client.on('close', (failed) => console.log('close', failed));
});
