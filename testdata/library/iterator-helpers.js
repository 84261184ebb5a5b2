function* naturals() {
  try {
    for (let number = 1; ; number++) yield (console.log('makes', number), number);
  } finally {
    console.log('closed');
  }
}
const squares = naturals().drop(1).filter((number) => number % 2).map((number) => number ** 2).take(2);
console.log('nothing has run yet');
console.log(squares.toArray().join());
console.log(naturals().flatMap((number) => [number, -number]).find((number) => number < -1));
console.log(Iterator.from({ next: () => ({ value: 2, done: false }) }).take(3).reduce((a, b) => a * b));
