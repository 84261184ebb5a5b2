// Probes that Chromium lets a delayed scheduler task wait for timers that fall due just after it.
setTimeout(() => {
  scheduler.postTask(() => console.log('task, 1 ms'), { delay: 1 });
  setTimeout(() => console.log('timer, 4 ms'), 4);
  setTimeout(() => console.log('timer, 40 ms'), 40);
}, 50);
