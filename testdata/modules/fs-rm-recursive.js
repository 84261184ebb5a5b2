const fs = require('fs');
fs.mkdirSync('d/e', { recursive: true });
fs.writeFileSync('d/e/f', 'x');
fs.rm('d', { recursive: true, force: true }, (e) => { console.log(e, fs.existsSync('d')); fs.rm('d', (e) => console.log(e.code)); });
