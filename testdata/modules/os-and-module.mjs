import os from 'os';
import { createRequire } from 'module';
const require = createRequire(import.meta.url);
console.log(JSON.stringify(os.EOL), typeof os.tmpdir(), os.totalmem() > 0, require('os') === os);
