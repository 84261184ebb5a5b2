const start = Date.now();
setTimeout(() => console.log('timer'), 10);

while (Date.now() - start < 200) {}
console.log('loop done');
