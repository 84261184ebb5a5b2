const fs = require('fs');
const path = require('path');
fs.readdir(__dirname, (err, names) => console.log(err, names.length > 0, names.includes(path.basename(__filename))));
