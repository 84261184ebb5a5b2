import crypto from 'crypto';
process.env.UV_THREADPOOL_SIZE = 1;
crypto.pbkdf2('a', 'b', 200000, 64, 'sha512', () => console.log('slow'));
crypto.pbkdf2('a', 'b', 1, 64, 'sha512', () => console.log('quick'));
