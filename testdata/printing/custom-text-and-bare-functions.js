const twoLines = { [Symbol.for('nodejs.util.inspect.custom')]: () => 'first\nsecond' };
console.log(new Set(['a', twoLines]));
console.dir([new Map().entries()], { compact: false });
console.log(Function.prototype, Object.setPrototypeOf(function bare() {}, Object.prototype));
console.log([[[new ArrayBuffer(3)]]]);
