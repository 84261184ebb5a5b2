const shared = { count: 1 };
const original = { first: shared, list: [shared, , 3], map: new Map([[shared, new Set([1n])]]), pattern: /a/g };
original.self = original;
original.point = new (class Point {
  get ignored() {}
  constructor() {
    this.x = 1;
  }
})();
original.error = new RangeError('too far');
original.date = new Date(86400000);

const copy = structuredClone(original);
shared.count++;
console.log(copy.first.count, copy.first === copy.list[0], copy.self === copy, copy.map.has(copy.first), 1 in copy.list);
console.log(String(copy.pattern), copy.point.constructor.name, String(copy.error), copy.date.toISOString());
try {
  structuredClone({ run() {} });
} catch (error) {
  console.log(error.name, error.message);
}
