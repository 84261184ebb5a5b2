// Which pairs the comparator sees depends on the version of V8.
for (const list of [[2, 1], [3, 1, 2], [5, 4, 3, 2, 1], [4, 8, 1, 9, 2, 7, 3, 6, 5]]) {
  const pairs = [];
  list.sort((a, b) => (pairs.push(`${a}${b}`), a - b));
  console.log(list.join(''), pairs.join(' '));
}
console.log([3, 1, 2].sort((a, b) => a > b).join(), [1, 2, 3].sort(() => -1).join());
console.log(['pear', 'Apple', 'apple', 'fig 10', 'fig 9'].sort((a, b) => a.localeCompare(b)).join());
