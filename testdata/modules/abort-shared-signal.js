const { setTimeout: sleep } = require('timers/promises');
const c = new AbortController();
Promise.allSettled(Array.from({ length: 12 }, (_, i) => sleep(500, i, { signal: c.signal }))).then((r) => console.log(r.length, r[0].status));
c.abort();
