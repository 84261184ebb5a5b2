const { promisify } = require('util');
const sleep = promisify(setTimeout);
sleep(5, 'a').then((v) => { console.log(v); return promisify(setImmediate)('b'); }).then(console.log);
console.log(sleep.name, typeof promisify.custom);
