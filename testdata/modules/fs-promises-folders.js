const fs = require('fs').promises;
const path = require('path');
(async () => {
  await fs.mkdir('out/deep', { recursive: true });
  await Promise.all(['b', 'a', 'c'].map((name) => fs.writeFile(path.join('out', name + '.json'), JSON.stringify({ name }))));
  console.log(await fs.readdir('out'));
  for (const entry of await fs.readdir('out', { withFileTypes: true })) console.log(entry.name, entry.isFile(), entry.isDirectory());
  await fs.copyFile('out/a.json', 'out/deep/a.json');
  console.log(JSON.parse(await fs.readFile('out/deep/a.json')));
  await fs.mkdir('out').catch((e) => console.log(e.message));
  await fs.rmdir('out').catch((e) => console.log(e.message));
  await fs.readFile('out').catch((e) => console.log(e.message));
  await fs.rename('out', 'moved');
  console.log(await fs.readdir('moved/deep'));
})();
