setImmediate(() => console.log('immediate'));
const { setTimeout: sleep } = await import('node:timers/promises');
console.log('imported');
await sleep(20);
console.log('slept');
