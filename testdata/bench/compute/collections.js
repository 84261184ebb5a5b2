// A cache in a Map, a Set of strings, and objects used as tables.
const cache = new Map();
const seen = new Set();
const table = {};
let hits = 0;
for (let i = 0; i < 400000; i++) {
  const key = (i * 7919) % 3001;
  if (cache.delete(key)) hits++;
  cache.set(key, i);
  if (cache.size > 2000 + (i % 1500)) cache.delete(cache.keys().next().value);
  seen.add(`k${key}`);
  table[key % 50] = (table[key % 50] ?? 0) + 1;
}
let sum = 0;
for (const key in table) sum += table[key] * key;
console.log(hits, seen.size, sum);
