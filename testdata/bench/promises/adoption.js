// Each of 100,000 handlers returns the next promise, so that all are adopted in turn.
function loop(n) {
  return n === 0 ? Promise.resolve('done') : Promise.resolve(n - 1).then(loop);
}
loop(100000).finally(() => console.log('finally')).then(console.log);
