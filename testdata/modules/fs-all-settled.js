const fs = require('fs').promises;
Promise.allSettled([__filename, 'a', 'b'].map((f) => fs.readFile(f))).then((all) => console.log(all.map((r) => r.status)));
