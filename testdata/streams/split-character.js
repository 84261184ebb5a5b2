const { PassThrough } = require('stream');
const pass = new PassThrough().setEncoding('utf8');
pass.on('data', (text) => console.log(JSON.stringify(text)));
pass.write(Buffer.from([0x61, 0xe2, 0x82]));
pass.end(Buffer.from([0xac, 0x62]));
