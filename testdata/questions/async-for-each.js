const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

[200, 100].forEach(async (ms) => {
  console.log('start', ms);
  await sleep(ms);
  console.log('done', ms);
});
console.log('after forEach');
