const { setTimeout: sleep } = require('timers/promises');
sleep(500, 'x', { signal: AbortSignal.timeout(10) }).catch((e) => console.log(e));
