import { pipeline, finished } from 'node:stream/promises';
import { createReadStream, createWriteStream, readFileSync } from 'node:fs';
const out = createWriteStream('a.txt');
out.end('some text');
await finished(out);
await pipeline(createReadStream('a.txt'), async function* (all) { for await (const c of all) yield `${c}`.toUpperCase(); }, createWriteStream('b.txt'));
console.log(readFileSync('b.txt', 'utf8'));
