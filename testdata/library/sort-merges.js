// Long lists, with runs that make the merges gallop. The digest covers every comparison, in order.
let seed = 1;
const random = (bound) => (seed = (seed * 16807) % 2147483647) % bound;
if (Array.prototype.flat) {
  for (const length of [17, 64, 65, 300, 1000]) {
    for (const make of [() => random(50), (index) => (index % 97) + random(3), (index) => (index % 150) * -1]) {
      let digest = 0;
      Array.from({ length }, (_, index) => make(index)).sort((a, b) => {
        digest = (digest * 31 + a * 7 + b + 2000) % 999983;
        return a - b;
      });
      console.log(length, digest);
    }
  }
}
