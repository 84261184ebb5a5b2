const http = require('http');
const server = http.createServer(() => { process.nextTick(() => console.log('tick')); console.log('request'); throw new Error('boom'); });
server.listen(0, '127.0.0.1', () => http.get({ host: '127.0.0.1', port: server.address().port }));
