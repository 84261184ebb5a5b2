const fs = require('fs').promises;
Promise.all(['a', 'b'].map((line) => fs.appendFile('log', line))).then(() => fs.readFile('log', 'utf8')).then((text) => console.log(text.length));
