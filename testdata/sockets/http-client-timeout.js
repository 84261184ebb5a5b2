const http = require('http');
const server = http.createServer((req, res) => {
  res.on('close', () => { console.log('response closed', res.writableEnded); server.close(); });
  setTimeout(() => { res.end('late'); console.log('too late'); }, 120);
}).listen(0, '127.0.0.1', () => {
  const req = http.get({ host: '127.0.0.1', port: server.address().port, timeout: 40 });
  req.on('timeout', () => { console.log('timeout'); req.destroy(); });
  req.on('error', (error) => console.log(error.message, error.code));
});
