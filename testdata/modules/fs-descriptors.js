const fs = require('fs');
fs.open('log.txt', 'w+', (err, fd) => {
  fs.write(fd, 'hello world', (err, written) => {
    const buffer = Buffer.alloc(5);
    fs.read(fd, buffer, 0, 5, 6, (err, count, same) => {
      console.log(written, count, same.toString());
      fs.fsync(fd, (err) => fs.ftruncate(fd, 4, (err) => fs.close(fd, (err) => console.log('closed', err, fs.readFileSync('log.txt', 'utf8')))));
    });
  });
});
