const t = new EventTarget();
class Ping extends Event { constructor(n) { super('ping'); this.n = n; } }
t.addEventListener('ping', async (e) => { console.log(e.n); await 0; console.log('after', e.currentTarget); });
t.dispatchEvent(new Ping(1));
if (typeof CustomEvent !== 'undefined') { t.addEventListener('c', (e) => console.log(e.detail)); t.dispatchEvent(new CustomEvent('c', { detail: { a: 1 } })); }
const c = new AbortController(); c.abort(); console.log(c.signal.reason.stack.split("\n")[0]);
