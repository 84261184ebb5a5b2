const start = Date.now();
setTimeout(() => console.log('late by the wait:', Date.now() - start >= 50), 10);
const end = new Date(start + 50);
while (new Date() < end);

const from = performance.now();
while (performance.now() - from < 20);
console.log('waited:', performance.now() - from >= 20);
