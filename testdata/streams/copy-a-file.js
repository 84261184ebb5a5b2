const fs = require('fs');
fs.writeFileSync('in.txt', 'hello world');
const out = fs.createWriteStream('out.txt');
fs.createReadStream('in.txt', { highWaterMark: 4 }).on('data', (chunk) => console.log(`${chunk}`)).pipe(out);
out.on('close', () => console.log(fs.readFileSync('out.txt', 'utf8'), out.bytesWritten));
