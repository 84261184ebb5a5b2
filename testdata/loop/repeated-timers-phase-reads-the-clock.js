// On Node 12 the refresh in the drain makes libuv call the timers again, and by then the second round is due.
const spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
let rounds = 0;
const interval = setInterval(() => {
  console.log('round', ++rounds);
  if (rounds === 2) return clearInterval(interval);
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => { interval.refresh(); spin(40); });
  spin(40);
}, 20);
