// Loops that are taken in one step leave their variables as running them would.
let i = 0;
do i++;
while (i % 1e6 !== 0);
console.log(i);
let rounds = 0;
for (let outer = 0; outer < 1000; outer++) for (let inner = 0; inner < 1e5; inner += 3) rounds++;
console.log(rounds);
let sum = 0;
for (i = 0; i < 3e8; i++) sum += i;
console.log(i, sum);
let squares = 0;
for (i = 0; i < 1000; i++) squares += i * i;
console.log(squares);
let unused = 0;
for (i = 0; i < 2e8; i++) unused += i / 2;
console.log(i, typeof unused);
