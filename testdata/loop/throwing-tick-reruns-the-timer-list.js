// On Node 10 a tick that throws makes Node run the timer's list again, by which time the second timer is due.
const spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => {
  setTimeout(() => {
    console.log('first');
    Promise.resolve().then(() => console.log('promise'));
    setImmediate(() => console.log('immediate'));
    process.nextTick(() => { spin(100); throw new Error(); });
  }, 100);
  spin(50);
  setTimeout(() => console.log('second'), 100);
});
