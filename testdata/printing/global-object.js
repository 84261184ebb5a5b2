counter = 1;
globalThis.holder = { owner: globalThis };
function showThis() {
  console.log(this);
}
showThis();
console.log([[[globalThis]]]);
