import fs from 'fs';
fs.readFile(new URL(import.meta.url), () => { setTimeout(() => console.log('timeout')); setImmediate(() => console.log('immediate')); });
console.log('body');
