// The quick paths of arrays, strings and patterns, on the inputs that must leave them.
const show = (...values) => console.log(values.map(value => JSON.stringify(value)).join(' '));
const holey = () => [1, , 3, ,];
show(Object.keys(holey().slice()), holey().slice().length, Object.keys(holey().concat(holey(), [5])));
show(Object.keys(holey().reverse()), holey().fill(0, 1, 2), holey().fill(0, 3, 1), holey().pop(), [, 1].shift());
show([1.5, 4 / 2, -0].indexOf(2), [1.5, -0].indexOf(0), [NaN].includes(NaN), holey().includes(undefined));
show(['ab', 'a' + 'c'.repeat(1)].indexOf('ac'), [1, '1', null].indexOf(null), [1, 2, 1].indexOf(1, -1));

const queue = [];
for (let i = 0; i < 100; i++) queue.push(i, i), queue.shift(), i % 7 || queue.unshift(-i), i % 11 || queue.splice(2, 1, 0, 0);
show(queue.length, queue.slice(0, 6), queue.slice(-3));
const sparse = [];
sparse[70000] = 'far';
show(sparse.indexOf('far'), sparse.filter(Boolean));

let text = '';
const earlier = [];
for (let i = 0; i < 40; i++) earlier.push(text + '!'), text += i, text[0], earlier[i][0];
show(text.slice(5).slice(5) + 'x', earlier[20], earlier[39], text);

for (const pattern of [/,/, /\s*(,)\s*/, /(?:)/, /\b/, /$/, /x*/, /(?=b)|(,)/, /(?:)/u, /,/y, /,/g]) {
  show('a, b,,😀,'.split(pattern).map(escape), 'a, b,,c'.split(pattern, 2), ''.split(pattern));
}
for (const pattern of [/a*/g, /(?:)/gu, /a/gy, /(?<first>a)(b)?/g, /z/g]) {
  pattern.lastIndex = 2;
  show(escape('aab😀a'.replace(pattern, '[$&$<first>]')), 'aaba'.match(pattern), pattern.lastIndex);
}
show('a1b2'.replace(/\d/g, (digit, at) => digit * at + 'x3'.replace(/\d/g, '$&$&')));
const watched = /a/g;
watched.exec = function (subject) { console.log('exec', this.lastIndex); return RegExp.prototype.exec.call(this, subject); };
show('aba'.replace(watched, 'x'));

show([0, -0.0001, 0.0005, 0.00049, 999.9995, 1.0005, -1234567.891, 1e21, 1e-7, NaN, -Infinity].map(n => n.toLocaleString()));
show(unescape('%E9%u20AC%zz%u12%'), escape('a b+é€'));
function callee() { return callee.caller; }
show((function sloppy() { return callee().name; })(), (function () { 'use strict'; return callee(); })(), callee.caller);

Array.prototype[1] = 'inherited';
show(holey().slice(), holey().indexOf('inherited'), holey().reverse());
Array.prototype.length = 0;
