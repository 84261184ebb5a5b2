import fs from 'fs';
console.log(typeof module, typeof exports, typeof fs.readFile);
console.log(__filename);
