const util = require('util');
const EventEmitter = require('events');
function Job() { EventEmitter.call(this); }
util.inherits(Job, EventEmitter);
new Job().on('x', (n) => console.log(util.format('%s=%d %j', 'n', n, { a: 1 }))).emit('x', 3);
console.log(Job.super_ === EventEmitter, Object.keys(Job), util.inspect({ a: { b: { c: 1 } } }, { depth: 0 }));
const { types } = util;
console.log(types.isPromise(Promise.resolve()), types.isPromise({ then() {} }), types.isAsyncFunction(async () => {}));
console.log(types.isAsyncFunction((async () => {}).bind()), types.isGeneratorFunction(function* () {}), types.isMap(new Set()));
console.log(types.isDate(new Date()), types.isNativeError(new TypeError()), types.isRegExp(/x/), types.isProxy(new Proxy({}, {})));
console.log(util.isDeepStrictEqual([1, { a: new Set([1, {}]) }], [1, { a: new Set([{}, 1]) }]), util.isDeepStrictEqual([1], ['1']));
console.log({ [util.inspect.custom]: () => 'mine' });
