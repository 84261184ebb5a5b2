const { promisify } = require('util');
const fs = require('fs');
const read = promisify(fs.readFile);
Promise.race([read(__filename).then(() => 'file'), new Promise((r) => setTimeout(r, 500, 'timeout').unref())]).then(console.log);
