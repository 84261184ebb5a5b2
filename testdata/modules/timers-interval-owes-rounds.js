const { setTimeout: sleep, setInterval } = require('node:timers/promises');
(async () => { let n = 0; for await (const t of setInterval(20, Date.now())) { n++; await sleep(70); console.log(n, Date.now() - t > 10); if (n == 3) break; } })();
