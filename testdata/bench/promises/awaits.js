// 300,000 awaits of an async function's result.
const double = async (n) => n * 2;
async function main() {
  let sum = 0;
  for (let i = 0; i < 300000; i++) sum += await double(i);
  console.log(sum);
}
main();
