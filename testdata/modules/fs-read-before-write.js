const fs = require('fs');
fs.readFile('v.txt', 'utf8', (e) => console.log('read'));
fs.writeFile('v.txt', 'text', () => console.log('written'));
