// Whether the unref'd immediate runs depends on whether the timer was due as the loop started.
setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('immediate')).unref();
}, 1);
console.log('main');
