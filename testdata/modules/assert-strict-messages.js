const assert = require('assert/strict');
for (const test of [() => assert.equal(1, 2), () => assert.deepEqual('1', 1), () => assert.equal(true, false, 'mine')]) {
  try { test(); } catch (e) { console.log(e.message, e.actual, e.expected, Object.keys(e).join()); }
}
