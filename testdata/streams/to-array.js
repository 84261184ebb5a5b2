const { Readable } = require('stream');
Readable.from([1, 2, 3, 4]).toArray().then(console.log);
