// Floating point, Math and a typed array.
const size = 300;
const depths = new Uint8Array(size * size);
for (let i = 0; i < depths.length; i++) {
  const cx = (i % size) / 150 - 1.5;
  const cy = Math.floor(i / size) / 150 - 1;
  let x = 0;
  let y = 0;
  while (depths[i] < 60 && Math.sqrt(x * x + y * y) < 2) {
    [x, y] = [x * x - y * y + cx, 2 * x * y + cy];
    depths[i]++;
  }
}
console.log(depths.reduce((a, b) => a + b, 0));
