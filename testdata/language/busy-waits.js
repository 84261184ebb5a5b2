// Each wait lets the earlier timer fall due before the later one, whose delay is shorter.
const waits = {
  predicate(end) {
    const isLate = (limit) => Date.now() > limit;
    while (!isLate(end));
  },
  flag(end) {
    let waiting = true;
    while (waiting) {
      if (Date.now() > end) {
        waiting = false;
        console.log('flag falls');
      }
    }
  },
  emptyCall(end) {
    function nothing() {}
    while (Date.now() <= end) nothing();
  },
};
const [...left] = Object.entries(waits);
(function next() {
  if (left.length === 0) return;
  const [name, wait] = left.shift();
  setTimeout(() => console.log(name, 'waited'), 60);
  wait(Date.now() + 100);
  setTimeout(next, 10);
})();
