// Old versions take a stream that was destroyed after its last push for finished, and pass undefined.
const { Readable, finished } = require('stream');
const source = new Readable({ read() {} });
source.push(null);
finished(source, (...failures) => console.log(failures.map((failure) => failure && failure.code)));
process.nextTick(() => source.destroy());
