const { setTimeout: sleep, setImmediate: soon, scheduler } = require('timers/promises');
(async () => {
  console.log(await sleep(5, 'slept'));
  soon('soon').then(console.log);
  setImmediate(() => console.log('plain immediate'));
  await scheduler.yield();
  console.log('yielded');
  console.log(await scheduler.wait(5), await sleep(1, Promise.resolve('inner')));
  sleep(1000, 'never', { ref: false }).then(console.log);
})();
