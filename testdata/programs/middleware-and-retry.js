const compose = list => ctx => (function go(i) { return Promise.resolve(i < list.length && list[i](ctx, () => go(i + 1))); })(0);
class HttpError extends Error {
  constructor(status) { super(`status ${status}`); this.name = this.constructor.name; this.status = status; }
}
const memo = (fn, cache = new Map()) => (...a) => {
  const key = JSON.stringify(a);
  if (!cache.has(key)) cache.set(key, fn(...a).catch(e => { cache.delete(key); throw e; }));
  return cache.get(key);
};
let calls = 0;
const load = memo(async id => { if (++calls < 3) throw new HttpError(500 + calls); return { id, calls }; });
async function retry(fn, tries, delay = 10) {
  try { return await fn(); } catch (e) {
    console.log(`${e}; again in ${delay} ms`, e instanceof HttpError);
    if (!tries) throw e;
    await new Promise(r => setTimeout(r, delay));
    return retry(fn, tries - 1, delay * 2);
  }
}
compose([
  async (ctx, next) => { console.log('in'); await next(); console.log('out', ctx); },
  (ctx, next) => { ctx.query = ctx.url.split(/[?&]/).slice(1).map(p => p.split('=').map(decodeURIComponent)); next(); },
  async ctx => { ctx.body = await retry(() => load(+ctx.query[0][1]), 3); console.log(ctx.body, await load(7) === ctx.body); },
])({ url: '/u?id=7&q=a%20b' });
