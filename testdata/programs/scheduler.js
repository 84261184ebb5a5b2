class Heap {
  constructor(before) { this.items = []; this.before = before; }
  push(item) {
    const a = this.items;
    for (let i = a.push(item) - 1, up; i > 0 && this.before(a[i], a[up = (i - 1) >>> 1]); i = up) [a[i], a[up]] = [a[up], a[i]];
  }
  pop() {
    const a = this.items, top = a[0], last = a.pop();
    if (a.length) a[0] = last;
    for (let i = 0; ;) {
      const best = [2 * i + 1, 2 * i + 2].filter(c => c in a).reduce((b, c) => (this.before(a[c], a[b]) ? c : b), i);
      if (best === i) return top;
      [a[i], a[best]] = [a[best], a[i]];
      i = best;
    }
  }
}
const sleep = ms => new Promise(r => setTimeout(r, ms));
function limiter(most) {
  const waiting = new Heap((a, b) => a.priority > b.priority), running = new Set();
  const next = () => {
    while (running.size < most && waiting.items.length) {
      const job = waiting.pop();
      running.add(job);
      job.task().then(job.resolve, job.reject).finally(() => { running.delete(job); next(); });
    }
  };
  return (priority, task) => new Promise((resolve, reject) => { waiting.push({ priority, task, resolve, reject }); process.nextTick(next); });
}
const add = limiter(2);
const jobs = Object.entries({ a: [1, 100], b: [5, 70], c: [3, 30], d: [4, 150] }).map(([name, [priority, ms]]) =>
  add(priority, async () => {
    console.log(`start ${name.toUpperCase()}`.padEnd(10, '.'), priority);
    await sleep(ms);
    if (name === 'c') throw Object.assign(new Error('c failed'), { code: 7 });
    return name;
  }).catch(e => `${e.message} (${e.code})`));
Promise.all(jobs).then(all => console.log(JSON.stringify(all)));
