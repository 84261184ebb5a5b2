const fs = require('fs');

fs.readFile(__filename, () => console.log('readFile'));
setImmediate(() => console.log('immediate'));
