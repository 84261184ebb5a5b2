let turn = 0;
(function count() {
  if (++turn < 20) Promise.resolve().then(count);
})();
const report = (name) => (value) => console.log(name, 'on turn', turn, String(value));

async function* one() {
  yield 1;
}
function* closing() {
  try {
    yield 1;
  } finally {
    console.log('closed on turn', turn);
  }
}
Array.fromAsync([]).then(report('empty'));
Array.fromAsync([1, Promise.resolve(2)]).then(report('array'));
Array.fromAsync([1, 2], async (item) => item * 2).then(report('mapped'));
Array.fromAsync({ length: 2, 0: 'a', 1: Promise.resolve('b') }).then(report('array-like'));
Array.fromAsync(one()).then(report('generator'));
Array.fromAsync(closing(), () => Promise.reject('no')).catch(report('rejected'));
