const assert = require('assert');
for (const test of [() => assert.equal(1, 2), () => assert.ok(0, 'mine'), () => assert.fail(), () => assert.throws(() => {}),
  () => assert.ifError(new Error('x')), () => assert(false, new RangeError('own'))]) {
  try { test(); } catch (e) { console.log(e instanceof assert.AssertionError, e.code, e.operator, e.generatedMessage, String(e)); }
}
setTimeout(() => console.log('never'), 100);
setImmediate(() => assert.deepStrictEqual([1, 2], [2, 1]));
