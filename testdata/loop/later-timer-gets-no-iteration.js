// Only the first timer is due as the loop starts. From Node 20 the loop ends straight after the second.
setTimeout(() => console.log('first'), 1);
setTimeout(() => {
  console.log('second');
  setImmediate(() => console.log('immediate')).unref();
}, 200);
for (const end = Date.now() + 3; Date.now() < end; );
