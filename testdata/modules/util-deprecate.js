const old = require('util').deprecate((x) => x + 1, 'use another', 'DEP_X');
process.on('warning', (w) => console.log(w.name, w.message, w.code));
console.log(old(1), old(2));
Promise.resolve().then(() => console.log('promise'));
require('util').debuglog('app')('hidden');
