const fs = require('fs');
for (const call of [() => fs.readFile('a'), () => fs.readFile('a', 'utf8'), () => fs.writeFile('a', 'b'), () => fs.stat('a'), () => fs.unlink('a'), () => fs.appendFile('a', 'b'), () => fs.readdir('a')]) {
  try { call(); } catch (e) { console.log(e.message); }
}
