const fs = require('fs');
fs.writeFile('a.txt', 'one', (err) => {
  if (err) throw err;
  fs.appendFile('a.txt', '\ntwo', (err) => {
    fs.readFile('a.txt', 'utf8', (err, text) => {
      console.log(err, text.split('\n'));
      fs.rename('a.txt', 'b.txt', (err) => fs.stat('b.txt', (err, stats) => {
        console.log(stats.size, stats.isFile(), stats.isDirectory());
        fs.unlink('b.txt', (...results) => console.log(results, fs.existsSync('b.txt')));
      }));
    });
  });
});
