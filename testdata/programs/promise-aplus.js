const PENDING = 'pending', FULFILLED = 'fulfilled', REJECTED = 'rejected';
function resolvePromise(promise, x, resolve, reject) {
  if (promise === x) return reject(new TypeError('Chaining cycle detected'));
  if ((typeof x !== 'object' || x === null) && typeof x !== 'function') return resolve(x);
  let called = false;
  const once = fn => v => { if (!called) { called = true; fn(v); } };
  try {
    const then = x.then;
    if (typeof then !== 'function') return resolve(x);
    then.call(x, once(y => resolvePromise(promise, y, resolve, reject)), once(reject));
  } catch (e) { once(reject)(e); }
}
class MyPromise {
  constructor(executor) {
    this.state = PENDING;
    this.callbacks = [];
    const settle = state => value => {
      if (this.state !== PENDING) return;
      Object.assign(this, { state, value });
      while (this.callbacks.length) this.callbacks.shift()();
    };
    try { executor(settle(FULFILLED), settle(REJECTED)); } catch (e) { settle(REJECTED)(e); }
  }
  then(onFulfilled = v => v, onRejected = e => { throw e; }) {
    const next = new MyPromise((resolve, reject) => {
      const run = () => Promise.resolve().then(() => {
        try {
          resolvePromise(next, (this.state === FULFILLED ? onFulfilled : onRejected)(this.value), resolve, reject);
        } catch (e) { reject(e); }
      });
      this.state === PENDING ? this.callbacks.push(run) : run();
    });
    return next;
  }
  catch(fn) { return this.then(undefined, fn); }
  static resolve(v) { return new MyPromise(r => r(v)); }
  static all(list) {
    return new MyPromise((resolve, reject) => {
      const out = new Array(list.length);
      let left = list.length;
      list.forEach((p, i) => p.then(v => { out[i] = v; if (--left === 0) resolve(out); }, reject));
    });
  }
}
MyPromise.resolve().then(() => { console.log(0); return MyPromise.resolve(4); }).then(console.log);
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
const cycle = MyPromise.resolve(1).then(() => cycle);
cycle.catch(e => console.log(String(e)));
MyPromise.all([new MyPromise(r => setTimeout(r, 40, 'slow')), Promise.resolve('native')]).then(console.log);
(async () => console.log('awaited', await MyPromise.resolve(5)))();
console.log(MyPromise.resolve(1).state, cycle.callbacks.length);
