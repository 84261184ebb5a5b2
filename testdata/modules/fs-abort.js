const fs = require('fs');
const controller = new AbortController();
fs.promises.readFile(__filename, { signal: controller.signal }).catch((e) => console.log(e.name, e.code));
controller.abort();
fs.readFile(__filename, { signal: controller.signal }, (e) => console.log('at once', e.name));
console.log('end');
