const targets = new WeakMap(), queue = new Set();
let active = null;
const flush = () => { const jobs = [...queue].sort((a, b) => a.id - b.id); queue.clear(); jobs.forEach(j => j()); };
function reactive(o) {
  return new Proxy(o, {
    get(t, k, r) {
      if (active) {
        if (!targets.has(t)) targets.set(t, new Map());
        targets.get(t).set(k, (targets.get(t).get(k) || new Set()).add(active));
      }
      const v = Reflect.get(t, k, r);
      return v && typeof v === 'object' ? reactive(v) : v;
    },
    set(t, k, v, r) {
      const done = Reflect.set(t, k, v, r);
      for (const job of (targets.get(t) || new Map()).get(k) || []) { if (!queue.size) Promise.resolve().then(flush); queue.add(job); }
      return done;
    },
  });
}
let ids = 0;
function effect(fn) { const job = () => { active = job; fn(); active = null; }; job.id = ids++; job(); }
const render = (text, data) => text.replace(/\{\{\s*([\w.]+)\s*\}\}/g, (_, path) => path.split('.').reduce((o, k) => o[k], data));
const state = reactive({ user: { name: 'Ann' }, list: [1], total: 1234.56789 });
effect(() => console.log(render('{{ user.name }} has {{list.length}}', state)));
effect(() => console.log(state.list.map(x => x * 2).join(), state.total.toLocaleString()));
state.list.push(2, 3);
state.user.name = 'Bo';
Promise.resolve().then(() => { console.log('after flush'); state.list.splice(0, 1); state.total *= 1000; });
console.log('sync end');
