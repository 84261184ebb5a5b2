class Point {
  constructor() { this.x = 1; }
}
class Corner extends Point {}
console.log(new Point(), new Corner(), Point, Corner, Object.create(null));
console.log([function () {}, function named() {}, async () => {}, function* items() {}]);
console.log(new Map([['a', { b: 1 }]]), new Set([1, 'two']), new WeakMap());
console.log(new Map([[1, 2]]).entries(), new Set([1]).values());
console.log(Promise.resolve(4), new Promise(() => {}));
console.log([new Number(-0), new String('s'), Symbol('s'), 10n, null, undefined]);
console.log(/a+/g, new Date(0), new Date(NaN), new Uint8Array(2));
console.log({ get a() { return 1; }, set b(v) {}, [Symbol('key')]: 1, 'not-a-name': 2 });
console.log(["it's", 'say "hi"', `'both' "kinds"`, 'tab\t']);
console.log((function () { return arguments; })(1), (function* () {})());

const loop = { name: 'loop' };
loop.self = loop;
console.log(loop);
console.log({ inner: { [Symbol.for('nodejs.util.inspect.custom')]: (depth) => `<depth ${depth}>` } });
