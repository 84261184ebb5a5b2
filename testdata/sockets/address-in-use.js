const net = require('net');
const first = net.createServer().listen(0, '127.0.0.1', () => {
  net.createServer().listen(first.address().port, '127.0.0.1').on('error', (error) => {
    console.log(error.code, error.address, Object.keys(error));
    first.close();
    first.close((late) => console.log(late.code));
  });
});
