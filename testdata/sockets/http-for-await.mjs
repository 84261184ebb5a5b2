import http from 'node:http';
import { once } from 'node:events';
const server = http.createServer(async (req, res) => {
  for await (const chunk of req) console.log(`server read ${chunk}`);
  res.end('thanks');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const [res] = await once(http.request(`http://127.0.0.1:${server.address().port}`, { method: 'PUT' }).end('payload'), 'response');
for await (const chunk of res) console.log(`client read ${chunk}`);
server.close(() => console.log('closed'));
