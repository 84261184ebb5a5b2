// `using` disposes in reverse order, however its block is left.
const resource = (name, error) => ({
  [Symbol.dispose]() {
    console.log('dispose', name);
    if (error) throw error;
  },
});
function early() {
  using a = resource('a'), none = null, b = resource('b');
  return console.log('return');
}
early();
for (using item of [resource('first'), resource('second'), resource('never')]) {
  if (item.seen) break;
  Object.prototype.seen = true;
}
delete Object.prototype.seen;
for (using once = resource('loop'); ; ) break;
try {
  using a = resource('c', 'from c');
  using b = resource('d', 'from d');
  throw 'from the block';
} catch (e) {
  console.log(e instanceof SuppressedError, e.message, e.error, e.suppressed.error, e.suppressed.suppressed);
}
for (const value of [1, {}, null]) {
  try {
    using a = value;
    a = 1;
  } catch (e) {
    console.log(e.message);
  }
}
function* held() {
  using a = resource('generator');
  yield 1;
}
for (const n of held()) break;
var using = [0], of;
using
[0] = 'a name';
for (using of [using[0]]) console.log(using);
