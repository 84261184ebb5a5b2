// A timer that is due as the loop starts runs before the first iteration, which then runs what is not ref'd.
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 1);
for (const end = Date.now() + 3; Date.now() < end; );
