const fs = require('fs');
fs.readFile('nope', (e) => { console.error(e); console.log(e.stack, e instanceof Error, JSON.stringify(e), Object.keys(e)); });
fs.promises.unlink('nope').catch(() => {});
