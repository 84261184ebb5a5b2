const show = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(' '));

const numbers = [3, 1, 2];
show(numbers.flatMap((item) => [item, [item]]), [1, [2, [3, [4]]]].flat(Infinity));
show(numbers.at(-1), numbers.findLast((item) => item > 1), numbers.findLastIndex((item) => item > 5));
show(numbers.toSorted(), numbers.toReversed(), numbers.toSpliced(1, 1, 'a', 'b'), numbers.with(-1, 0), numbers);
show(Object.groupBy(numbers, (item) => (item % 2 ? 'odd' : 'even')), [...Map.groupBy(numbers, (item) => item > 1)]);
