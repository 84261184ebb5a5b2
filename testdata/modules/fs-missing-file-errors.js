const fs = require('fs');
try { fs.readFileSync('no.txt'); } catch (e) { console.log(e.message, Object.keys(e)); }
fs.readFile('no.txt', (e, data) => {
  console.log(e, data);
  fs.promises.readFile('./no.txt').catch((e) => { console.log(e.message); return fs.promises.readdir('none'); })
    .catch((e) => { console.log(e.message); return fs.promises.access('x/y', fs.constants.R_OK); })
    .catch((e) => { console.log(e.code, e.errno, e.syscall, e.path); return fs.promises.writeFile('x/y', ''); })
    .catch((e) => console.log(`${e}`));
});
