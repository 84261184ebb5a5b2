// Before Node 26, a sloppy function has two more keys of its own.
function sloppy() {}
sloppy.added = 1;
function strict() {
  'use strict';
}
for (const f of [sloppy, strict, () => {}]) {
  console.log(Object.getOwnPropertyNames(f).join(), Object.keys(f).join(), f.hasOwnProperty('caller'));
}
console.log(Object.isFrozen(Object.freeze(sloppy)));
