// Probes how the console and alert show primitives.
console.log(-0, 1n, 1e21, NaN, null, undefined, true, Symbol('s'), '');
alert([1, [2, 3]]);
alert({});
alert();
