function debounce(fn, wait, { leading = false } = {}) {
  let timer = null;
  function debounced() {
    const args = Array.prototype.slice.call(arguments), now = leading && !timer;
    clearTimeout(timer);
    timer = setTimeout(() => { timer = null; if (!leading) fn.apply(this, args); }, wait);
    if (now) fn.apply(this, args);
  }
  debounced.cancel = () => clearTimeout(timer);
  return debounced;
}
function throttle(fn, wait) {
  let last = 0;
  return (...args) => {
    const now = Date.now();
    if (now - last >= wait) { last = now; fn(...args); }
  };
}
const curry = fn => function go(...a) { return a.length >= fn.length ? fn(...a) : go.bind(null, ...a); };
const say = curry((kind, text) => console.log(`${kind}: ${text}`));
const handlers = [debounce(say('trailing'), 80), debounce(say('leading'), 80, { leading: true }), throttle(say('throttled'), 130)];
[0, 40, 90, 240, 280].forEach((at, i) => setTimeout(() => handlers.forEach(h => h('hello'.slice(0, i + 1))), at));
