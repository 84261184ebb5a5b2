const fs = require('fs');
fs.writeFileSync('u.txt', 'text');
fs.readFile('u.txt', 'utf8', (e, text) => console.log(e ? e.code : text));
fs.unlinkSync('u.txt');
