const fs = require('fs');
fs.writeFile('e', 'é', 'latin1', (...a) => { console.log(a); fs.readFile('e', { encoding: null }, (...a) => { console.log(a); fs.appendFile('e', 'x', { encoding: 'utf8' }, (...a) => { console.log(a); fs.mkdir('q/r', { recursive: true }, (e) => { console.log(e); fs.access('q', (...a) => console.log(a)); }); }); }); });
