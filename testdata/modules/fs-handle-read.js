const { open, writeFile } = require('fs').promises;
(async () => {
  await writeFile('r.txt', 'abcdef');
  const file = await open('r.txt', 'r');
  const { bytesRead, buffer } = await file.read(Buffer.alloc(4), 0, 4, null);
  console.log(bytesRead, buffer.toString());
  await file.close();
})();
