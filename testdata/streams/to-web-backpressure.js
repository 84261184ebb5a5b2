const { Readable } = require('stream');
const source = Readable.from([1, 2, 3]);
for (const event of ['pause', 'resume', 'end', 'close']) source.on(event, () => console.log(event));
const reader = Readable.toWeb(source).getReader();
const next = () => reader.read().then((result) => { console.log(result); if (!result.done) setImmediate(next); });
setImmediate(next);
