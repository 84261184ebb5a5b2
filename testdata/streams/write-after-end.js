const { PassThrough } = require('stream');
const pass = new PassThrough();
pass.on('error', (error) => console.log('error', error.code));
pass.end('a');
pass.write('b', (error) => console.log('callback', error.message));
console.log('script');
