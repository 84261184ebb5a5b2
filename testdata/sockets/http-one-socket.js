const http = require('http');
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => { console.log('request', req.url); res.end(); });
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  for (const path of ['/1', '/2', '/3']) {
    http.get({ host: '127.0.0.1', port: server.address().port, path, agent }, (res) => res.resume().on('end', () => {
      console.log('response', path);
      if (path === '/3') setImmediate(() => { agent.destroy(); server.close(() => console.log('closed')); });
    }));
  }
});
