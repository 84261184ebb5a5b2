const http = require('http');
const server = http.createServer((req, res) => {
  const parts = [];
  req.on('data', (chunk) => parts.push(chunk));
  req.on('end', () => { res.statusCode = 201; res.setHeader('X-Seen', parts.length); res.end(Buffer.concat(parts).toString().toUpperCase()); });
  process.nextTick(() => console.log('tick', req.complete));
  Promise.resolve().then(() => console.log('promise', req.complete));
}).listen(0, '127.0.0.1', () => {
  const headers = { 'Content-Length': Buffer.byteLength('some text') };
  const req = http.request({ hostname: 'localhost', port: server.address().port, path: '/up', method: 'post', headers }, (res) => {
    console.log(res.statusCode, res.statusMessage, res.headers['x-seen'], res.headers['content-length']);
    res.on('data', (body) => console.log(`${body}`)).on('end', () => server.close());
  });
  req.write('some ');
  req.end('text');
});
