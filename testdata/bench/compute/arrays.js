// A sieve, the callback methods and a sort.
const limit = 1000000;
const composite = new Array(limit).fill(false);
const primes = [];
for (let n = 2; n < limit; n++) {
  if (composite[n]) continue;
  primes.push(n);
  for (let multiple = n * 2; multiple < limit; multiple += n) composite[multiple] = true;
}
let sum = 0;
for (let round = 0; round < 10; round++) {
  sum += primes.map((p) => p * round).filter((n) => n % 3 === 1).reduce((a, b) => a + b, 0);
}
const scattered = primes.map((p) => (p * 7919) % 10007).sort((a, b) => a - b);
console.log(primes.length, sum, scattered[40000]);
