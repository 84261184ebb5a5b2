// 200 batches of 500 new promises, each joined by Promise.all.
const task = (n) => new Promise((resolve) => resolve(n)).then((value) => value + 1);
async function main() {
  let total = 0;
  for (let batch = 0; batch < 200; batch++) {
    const results = await Promise.all(Array.from({ length: 500 }, (_, i) => task(i)));
    total += results.length;
  }
  console.log(total);
}
main();
