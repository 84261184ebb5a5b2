setTimeout(() => {
  console.log('timer 1');
  setImmediate(() => console.log('immediate'));
}, 10);
setTimeout(() => console.log('timer 2'), 10);
