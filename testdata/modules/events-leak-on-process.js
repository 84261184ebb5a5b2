const EventEmitter = require('events');
class Db extends EventEmitter { async connect() { await require('util').promisify(setTimeout)(5); this.emit('ready'); } }
const db = new Db(); db.connect();
(async () => { await EventEmitter.once(db, 'ready'); console.log('ready', db.listenerCount('ready'), EventEmitter.listenerCount(db, 'error')); })();
for (let i = 0; i < 11; i++) process.on('foo', () => {});
process.on('warning', w => console.log(w.message));
