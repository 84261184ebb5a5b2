const http = require('http');
const server = http.createServer((req, res) => {
  console.log('start', req.url);
  for (const end = Date.now() + (req.url === '/block' ? 50 : 0); Date.now() < end; );
  res.end(req.url);
}).listen(0, '127.0.0.1', () => {
  let left = 2;
  for (const path of ['/block', '/quick']) {
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (res) => {
      res.on('data', (body) => console.log(`done ${body}`)).on('end', () => --left || server.close());
    });
  }
});
