const fs = require('fs');
for (const call of [() => fs.readFile('a'), () => fs.readFile('a', 'utf8'), () => fs.readFile(undefined, () => {}), () => fs.writeFile('a', 'b'),
  () => fs.readFileSync(), () => fs.writeFileSync('a', 5), () => fs.writeFileSync('a', { a: 1 }), () => fs.stat('a'), () => fs.unlink('a'), () => fs.mkdir('a')]) {
  try { call(); console.log('accepted'); } catch (e) { console.log(e.code); }
}
fs.promises.readFile().catch((e) => console.log('rejected', e.code));
console.log(fs.existsSync(), fs.existsSync(''));
