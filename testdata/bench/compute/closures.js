// Closures that are made, composed and called with forwarded arguments.
function counter() {
  let count = 0;
  return (step) => (count += step);
}
const compose = (f, g) => (x) => f(g(x));
function forward(f) {
  return function (...args) {
    return f.apply(this, args);
  };
}
let total = 0;
for (let i = 0; i < 400000; i++) {
  const add = counter();
  total += forward(compose(add, (x) => x & 7))(i) + add.call(null, 1);
}
console.log(total);
