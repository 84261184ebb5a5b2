const { Readable, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const controller = new AbortController();
const source = new Readable({ read() {} }).on('close', () => console.log('source close'));
pipeline(source, new Writable({ write: (chunk, encoding, done) => done() }), { signal: controller.signal }).catch((error) => console.log(error.name));
setTimeout(() => { controller.abort(); console.log('aborted'); }, 5);
