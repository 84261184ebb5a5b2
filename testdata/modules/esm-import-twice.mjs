import path from 'path';
import('path').then((m) => console.log('path', m.default === path));
import('node:os').then(() => console.log('os'));
Promise.all([import('util'), import('events')]).then(() => console.log('both'));
setTimeout(() => console.log('timer'), 50);
