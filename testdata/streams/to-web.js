const { Duplex } = require('stream');
const ruler = (name, wait, n = 1) => wait(() => { console.log(name, n); if (n < 6) ruler(name, wait, n + 1); });
const items = ['a', 'b', 'c', null];
const duplex = new Duplex({ read() { this.push(items.shift()); }, write(chunk, encoding, done) { console.log(`write ${chunk}`); done(); } });
const { readable, writable } = Duplex.toWeb(duplex);
const writer = writable.getWriter();
writer.write('x').then(() => console.log('wrote x'));
writer.write('y').then(() => console.log('wrote y'));
const reader = readable.getReader();
(async () => {
  for (let result; !(result = await reader.read()).done; ) console.log(result);
  console.log('done');
})();
ruler('tick', process.nextTick);
ruler('job', queueMicrotask);
