async function save() {
  console.log('save starts');
  await connect();
  console.log('save ends');
}
async function connect() {
  console.log('connect');
}

console.log('start');
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
save();
new Promise((resolve) => {
  console.log('executor');
  resolve();
}).then(() => console.log('then'));
process.nextTick(() => console.log('tick'));
console.log('end');
