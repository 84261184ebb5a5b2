const http = require('http');
const controller = new AbortController();
const server = http.createServer((req, res) => { req.on('close', () => { console.log('request closed'); server.close(); }); controller.abort(); });
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, signal: controller.signal }).on('error', (error) => console.log(error.name));
});
