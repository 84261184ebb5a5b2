async function inner() {
  console.log('inner');
}
async function outer() {
  await inner();
  console.log('after await');
}

outer();
Promise.resolve()
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));
