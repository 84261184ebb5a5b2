const fs = require('fs');
const out = fs.createWriteStream('log.txt');
for (const event of ['open', 'ready', 'finish', 'close']) out.on(event, () => console.log(event));
out.write('a\n', () => console.log('a written'));
out.write('b\n');
out.end('c\n');
console.log('pending', out.pending);
