Function.prototype.myCall = function (ctx, ...args) { const k = Symbol(); ctx = Object(ctx); ctx[k] = this; const r = ctx[k](...args); delete ctx[k]; return r; };
Array.prototype.asyncEach = async function (fn) { for (const [i, x] of this.entries()) await fn(x, i); };
function LazyMan(name) {
  if (!(this instanceof LazyMan)) return new LazyMan(name);
  this.tasks = [() => console.log('Hi, ' + name)];
  setTimeout(() => this.tasks.asyncEach(t => t()));
}
LazyMan.prototype = {
  eat(food) { return this.tasks.push(() => console.log('eat', food)), this; },
  sleepFirst(ms) { return this.tasks.unshift(() => new Promise(r => setTimeout(r, ms)).then(() => console.log('woke'))), this; },
};
LazyMan('Hank').eat('lunch').sleepFirst(50).eat('dinner');
const a = { i: 0, valueOf() { return ++this.i; } };
console.log(a == 1 && a == 2 && a == 3, `${a}`, a + '', function () { return typeof this; }.myCall(5));
for (const k in ['x']) console.log(k);
for (var i = 0; i < 2; i++) setTimeout(console.log.bind(console, 'bound', i), 100), setTimeout(() => console.log('var', i), 100);
console.log([] + {}, [] == ![], null >= 0, '5' - -'2', ['10', '10', '10'].map(parseInt), [10, 9, 1].sort(), 0.1 + 0.2);
