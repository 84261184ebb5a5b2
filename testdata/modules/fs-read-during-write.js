const fs = require('fs');
fs.writeFile('w.txt', 'text', () => console.log('written'));
fs.readFile('w.txt', 'utf8', (e, text) => console.log('read'));
