const show = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(' '));

const letters = ['a', 'b', 'c', 'd'];
show(letters.slice(1, -1), letters.concat('e', ['f', ['g']]), letters.indexOf('c'), letters.lastIndexOf('a', -4));
show(letters.splice(1, 2, 'x', 'y', 'z'), letters, letters.unshift(0), letters.shift(), letters.pop(), letters.reverse());
show([1, 2, 3, 4, 5].copyWithin(1, 0, 3), new Array(3).fill(7, 1), Array.of(3), Array(2, 3));
show(Array.from('h😀'), Array.from({ length: 3 }, (_, index) => index * 2), Array.from(new Set([1, 1, 2])));
show([NaN].includes(NaN), [NaN].indexOf(NaN), [1, 2, 3].reduceRight((text, item) => text + item, ''));
show(['1', '2', '3'].map(parseInt).map(String), [10, 9, 1, undefined, 100].sort());

// Holes are skipped by the older methods, and read as undefined by the newer ones.
const holey = [1, , 3];
holey.forEach((item, index) => console.log('forEach', index));
holey.findIndex((item, index) => console.log('findIndex', index));
show(1 in holey.map(String), 1 in [...holey], holey.join('-'), holey.filter(() => true));

// The length is read once, and each element just before its turn.
const changing = [1, 2, 3];
changing.forEach((item) => {
  if (item === 1) changing.splice(1, 1, 'new', 'newer');
  console.log('visits', item);
});

const cycle = [1];
cycle.push([2, cycle]);
show(String(cycle), [null, undefined, []].join());

class Stack extends Array {}
show(Stack.from([1, 2]).map((item) => item) instanceof Stack, new Stack(4).length);

const like = { 0: 'a', 1: 'b', length: 2 };
Array.prototype.push.call(like, 'c');
show(like, Array.prototype.slice.call(like, 1));

for (const attempt of [() => [].reduce(Math.max), () => new Array(-1), () => Object.freeze([1]).push(2), () => [].map(1)]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
