// Probes top-level declarations whose names the window already has.
var name = 42;
var status = null;
var top = 'mine';
var length = 3;
var open = 'opened';
let screen = 'small';
const origin = 'here';
function stop() { return 'stopped'; }
console.log(typeof name, name, status, top === window, length, open, screen, origin, stop());
console.log(self === window, globalThis === this, window instanceof EventTarget, typeof require, typeof global);
try { process.nextTick(() => {}); } catch (error) { console.log(error.message); }
