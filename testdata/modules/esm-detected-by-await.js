console.log(await Promise.resolve('top'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
