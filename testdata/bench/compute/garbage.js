// Ten million objects that die young.
let last;
for (let i = 0; i < 10000000; i++) last = { index: i };
console.log(last.index);
