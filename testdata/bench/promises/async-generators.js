// 100,000 items through two async generators.
async function* count(limit) {
  for (let i = 0; i < limit; i++) yield i;
}
async function* evens(source) {
  for await (const n of source) if (n % 2 === 0) yield n;
}
(async () => {
  let sum = 0;
  for await (const n of evens(count(100000))) sum += n;
  console.log(sum);
})();
