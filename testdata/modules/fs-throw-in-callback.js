const fs = require('fs');
process.on('exit', (code) => console.log('exit', code));
try { fs.readFile('none', (err) => { if (err) throw err; }); } catch (e) { console.log('never'); }
