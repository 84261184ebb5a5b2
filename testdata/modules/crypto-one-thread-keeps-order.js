process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
for (const rounds of [30000, 10, 3000]) crypto.pbkdf2('a', 'b', rounds, 32, 'sha256', () => console.log(rounds));
require('fs').stat(__filename, () => console.log('stat'));
