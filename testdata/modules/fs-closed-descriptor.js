const fs = require('fs');
fs.open(__filename, 'r', (e, fd) => { fs.close(fd, () => console.log('closed')); process.nextTick(() => console.log('tick')); setImmediate(() => console.log('immediate')); });
