const fs = require('fs');
fs.writeFileSync('hello', '');
fs.rename('hello', 'world', (e) => console.log('renamed', e));
fs.stat('world', (e) => console.log('stat', e && e.code));
