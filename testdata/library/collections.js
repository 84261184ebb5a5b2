const map = new Map([[NaN, 'nan'], [-0, 'zero'], ['1', 'text'], [1, 'number']]);
console.log(map.get(NaN), map.get(0), map.get(0.5 + 0.5), map.size, Object.is([...map.keys()][1], 0));

// An iteration sees what is added, and not what is removed.
const queue = new Set([1, 2, 3]);
for (const item of queue) {
  queue.delete(item + 1);
  if (item < 6) queue.add(item + 3);
  console.log('visits', item);
}

const cache = new Map();
for (let key = 0; key < 100; key++) {
  cache.set(key, key);
  if (cache.size > 3) cache.delete(cache.keys().next().value);
}
const keys = cache.keys();
console.log(keys.next().value);
cache.clear();
cache.set('late', 1);
console.log(keys.next().value, keys.next().done);

const owner = {};
const secrets = new WeakMap([[owner, 42]]);
console.log(secrets.get(owner), secrets.has({}), secrets.delete(owner), new WeakSet([owner]).has(owner));
try {
  secrets.set('text', 1);
} catch (error) {
  console.log(error.message);
}

const [small, large] = [new Set([3, 1]), new Set([1, 2, 3, 4])];
if (small.union) {
  console.log([...small.union(large)].join(), [...large.intersection(small)].join(), [...large.difference(small)].join());
  console.log([...small.symmetricDifference(large)].join(), small.isSubsetOf(large), small.isDisjointFrom(large));
}
