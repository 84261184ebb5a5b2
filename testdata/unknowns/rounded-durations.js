const start = Date.now();
const precise = performance.now();
const elapsed = () => Math.round((Date.now() - start) / 100) * 100;
setTimeout(() => console.log('first', elapsed()), 100);
setTimeout(() => {
  console.log('second', elapsed(), ((performance.now() - precise) / 1000).toFixed(1));
  console.log(Date.now() - start > 250, new Date() > new Date(start));
}, 300);
