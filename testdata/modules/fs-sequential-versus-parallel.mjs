import { readFile, writeFile } from 'fs/promises';
for (const n of 'abc') await writeFile(n, n.repeat(2));
console.log(await Promise.all([...'abc'].map((n) => readFile(n, 'utf-8'))));
try { await readFile('zz'); } catch ({ code, path }) { console.log(code, path); } finally { console.log('finally'); }
