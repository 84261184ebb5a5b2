const { setTimeout: sleep, setImmediate: soon } = require('timers/promises');
const show = (e) => console.log(e.name, e.code, e.message);
sleep('5').then(() => console.log('string delay'), show);
sleep(1, 0, 'x').catch(show);
sleep(1, 0, { ref: 1 }).catch(show);
soon(0, { signal: {} }).catch(show);
soon(0, { signal: AbortSignal.abort('why') }).catch((e) => console.log(e.name, e.cause));
