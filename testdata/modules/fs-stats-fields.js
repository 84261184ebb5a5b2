const fs = require('fs');
const stats = fs.statSync(__filename);
console.log(Object.keys(stats).join(), stats.mtime.toISOString().length, stats.size);
fs.writeFileSync('a.txt', '');
console.log(fs.readdirSync('.', { withFileTypes: true }).filter((entry) => entry.name === 'a.txt'));
