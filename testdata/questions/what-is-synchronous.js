async function load() {
  console.log('load starts');
  await null;
  console.log('load resumes');
}

console.log('start');
new Promise((resolve) => {
  console.log('executor');
  resolve('value');
  console.log('after resolve');
}).then((value) => console.log('then', value));
load();
console.log('end');
