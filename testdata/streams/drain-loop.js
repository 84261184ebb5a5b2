const { Writable } = require('stream');
const slow = new Writable({ highWaterMark: 4, write(chunk, encoding, done) { console.log('write', `${chunk}`); setTimeout(done, 5); } });
let i = 0;
(function pump() {
  while (i < 5) {
    if (!slow.write(`n${i++}`)) { console.log('full'); return slow.once('drain', () => { console.log('drain'); pump(); }); }
  }
  slow.end(() => console.log('done'));
})();
