const { Readable } = require('stream');
class Counter extends Readable {
  constructor(max) { super(); this.max = max; this.index = 1; }
  _read() {
    const i = this.index++;
    this.push(i > this.max ? null : Buffer.from(String(i), 'ascii'));
  }
}
const counter = new Counter(3);
counter.on('data', (chunk) => console.log('data', chunk));
counter.on('end', () => console.log('end'));
counter.on('close', () => console.log('close'));
Promise.resolve().then(() => console.log('promise'));
console.log('script');
