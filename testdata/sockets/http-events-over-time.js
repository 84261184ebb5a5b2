const http = require('http');
const server = http.createServer((req, res) => {
  let count = 0;
  const timer = setInterval(() => { res.write(`event ${++count}`); if (count === 3) { clearInterval(timer); res.end(); } }, 20);
}).listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port }, (res) => res.on('data', (text) => console.log(`${text}`)).on('end', () => server.close()));
});
