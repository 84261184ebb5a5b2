import { setTimeout } from 'node:timers/promises';
const stop = new AbortController();
const winner = await Promise.race([setTimeout(10, 'work'), setTimeout(900, 'timeout', { signal: stop.signal })]);
stop.abort();
console.log(winner);
