console.log((1.005).toFixed(2), (2.5).toFixed(0), (-0.0001).toFixed(2), (1e21).toFixed(2), (123.456).toExponential(1));
console.log((0.00001234).toPrecision(2), (1234).toPrecision(2), (255).toString(16), (-0.1).toString(2), (0.3).toString(36));
console.log((1234567.5).toLocaleString('en-US'), (2 ** 60).toString(7), Number('0b11'), Number(' '), Number([5]));
console.log(parseInt(' -0x1Fz'), parseInt('12px'), parseInt(0.0000005), parseInt('z', 36), parseInt('9007199254740993'));
console.log(parseFloat('.5e1x'), parseFloat('-Infinity!'), parseFloat('e1'), isNaN('x'), Number.isNaN('x'), isFinite('1'));
console.log(Math.round(-2.5), Math.round(0.49999999999999994), Math.round(-0.2), Math.max(), Math.min(0, -0), Math.max(1, NaN));
console.log(Math.hypot(1, 2, 3), Math.sqrt(2), Math.cbrt(27), Math.log2(8), Math.log10(1000), Math.exp(1), Math.cos(Math.PI));
console.log(Math.imul(2 ** 31, 3), Math.clz32(1), Math.fround(0.1), Math.sign(-3), Math.pow(2, -3), Math.sin(1).toFixed(6));

console.log(String(2n ** 100n), String(-7n / 2n), String(-7n % 2n), String(-7n >> 1n), String(~5n & 0xffn), (255n).toString(2));
console.log(1n < 1.5, 2n == '2', 10n > '9', Number(2n ** 53n + 1n), String(BigInt(1e21)), String(BigInt.asIntN(8, 200n)));
for (const attempt of [() => 1n + 1, () => 1n / 0n, () => BigInt(1.5), () => BigInt('1n'), () => (1).toFixed(101)]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
