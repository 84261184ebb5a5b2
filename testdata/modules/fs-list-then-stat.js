const fs = require('fs');
fs.mkdir('logs', (e) => { fs.mkdir('logs', (e) => console.log(e.code)); fs.writeFile('logs/a', '1', () => fs.readdir('logs', (e, f) => f.forEach((x) => fs.stat('logs/' + x, (e, s) => console.log(x, s.size))))); });
