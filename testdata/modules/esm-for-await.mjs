async function* numbers() { yield 1; yield 2; }
setImmediate(() => console.log('immediate'));
for await (const n of numbers()) { console.log(n); process.nextTick(() => console.log('tick', n)); }
