const http = require('http');
const server = http.createServer((req, res) => {
  res.end('done');
  try { res.setHeader('X-Late', '1'); } catch (error) { console.log(error.code, error.message, res.headersSent); }
}).listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port }, (res) => res.resume().on('end', () => server.close())));
