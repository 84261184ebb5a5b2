const http = require('http');
const server = http.createServer((req, res) => {
  console.log(req.method, req.url, req.headers.connection);
  res.writeHead(200, { 'Content-Type': 'application/json' });
  res.end(JSON.stringify({ ok: true }));
});
server.listen(0, '127.0.0.1', () => {
  http.get(`http://127.0.0.1:${server.address().port}/items?page=2`, (res) => {
    console.log(res.statusCode, res.statusMessage, res.headers['content-type'], Object.keys(res.headers));
    let body = '';
    res.setEncoding('utf8');
    res.on('data', (chunk) => { body += chunk; });
    res.on('end', () => { console.log(JSON.parse(body)); server.close(() => console.log('closed')); });
  });
  console.log('sent');
});
