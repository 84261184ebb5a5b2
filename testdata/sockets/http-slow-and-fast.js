const http = require('http');
const server = http.createServer((req, res) => {
  console.log('request', req.url);
  setTimeout(() => res.end(req.url), req.url === '/slow' ? 80 : 10);
});
const get = (path) => new Promise((resolve) => {
  http.get({ host: '127.0.0.1', port: server.address().port, path }, (res) => res.on('data', (body) => console.log(`${body}`)).on('end', resolve));
});
server.listen(0, '127.0.0.1', async () => {
  await Promise.all([get('/slow'), get('/fast')]);
  server.close(() => console.log('closed'));
});
