const fs = require('fs');
fs.writeFileSync('d.json', JSON.stringify({ a: [1] }, null, 2));
fs.readFile('d.json', (err, data) => {
  console.log(JSON.parse(data), 'text: ' + data, data.length);
  try { JSON.parse(data + 'x'); } catch (e) { console.log(e.name); }
  fs.access('d.json', fs.constants.F_OK | fs.constants.W_OK, (err) => fs.writeFile('d.json', '', { flag: 'wx' }, (e) => console.log(err, e)));
});
