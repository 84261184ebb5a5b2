const target = new EventTarget();
const c = new AbortController();
target.addEventListener('a', (e) => { console.log(e.type, e.target === target, e.isTrusted); e.preventDefault(); }, { once: true });
target.addEventListener('a', { handleEvent() { console.log('object'); } }, { signal: c.signal });
console.log(target.dispatchEvent(new Event('a', { cancelable: true })));
c.signal.onabort = () => console.log(c.signal.reason.name, c.signal);
c.abort();
console.log(target.dispatchEvent(new Event('a')));
try { c.signal.throwIfAborted(); } catch (e) { console.log(e.message, e.code, e instanceof Error); }
const s = AbortSignal.timeout(5);
s.addEventListener('abort', () => console.log(s.reason.name));
setTimeout(() => console.log('later'), 60);
