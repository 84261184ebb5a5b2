const fs = require('fs');
const stats = fs.statSync(__filename);
console.log(stats.size > 0, stats.mtime instanceof Date, typeof stats.mtimeMs, fs.statSync(__dirname).isDirectory(), fs.realpathSync(__filename) === __filename);
fs.chmod(__filename, 0o644, (e) => console.log(e));
