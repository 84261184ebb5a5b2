const fs = require('fs');
const r = fs.readFile(__filename, () => {});
console.log(r, fs.promises.stat('.'), fs.readFileSync(__filename).slice(0, 5));
fs.readFile(__dirname, (e) => console.log(e.code));
