// One chain of 300,000 handlers.
let chain = Promise.resolve(0);
for (let i = 0; i < 300000; i++) chain = chain.then((n) => n + 1);
chain.then((n) => console.log(n));
