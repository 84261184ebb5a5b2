const fs = require('fs');
const path = require('path');
const folder = fs.mkdtempSync(path.join(require('os').tmpdir(), 'demo-'));
const file = path.join(folder, 'a.txt');
fs.writeFileSync(file, 'x');
fs.readFile(file, 'utf8', (e, text) => { console.log(text, path.basename(file)); fs.unlinkSync(file); fs.rmdirSync(folder); });
