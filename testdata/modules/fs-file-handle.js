const fs = require('fs').promises;
(async () => {
  let file;
  try {
    file = await fs.open('h.txt', 'w');
    await file.writeFile('abc');
    console.log((await file.write('def')).bytesWritten, (await file.stat()).size);
    await file.sync();
  } finally { await file.close(); }
  file = await fs.open('h.txt', 'r');
  console.log(await file.readFile({ encoding: 'utf8' }));
  await file.close();
  await fs.truncate('h.txt', 2);
  console.log(await fs.readFile('h.txt'));
})();
