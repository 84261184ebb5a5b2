// What the grammar misreads around line ends and braces.
const show = (value) => console.log(value);
const arrow = () => {}
(async () => show('not a call of the arrow'))()
let i = 0
i++
[i].forEach(show)
function bare() {
  return
  (1)
}
function* yields() {
  yield
  (2)
}
show([bare(), ...yields(), ((x) => { a: 1 })()])
class Split {
  get
  a() { return 'getter' }
  static
  b() { return 'static' }
}
show([new Split().a, Split.b()])
if (i) { label: show('a block') }
let
late = 'declared'
show([late, globalThis.late])
let unset
(show)(unset)
for (;;) {
  break
  (show)('never')
}
var yield = 3
show(yield * 2 <!-- a comment
);
(async () => {
  show(await (await Promise.resolve(String))(1));
  show(await [1, 2].reduce((a, b) => a + b));
})();
show('end');
