const { Readable } = require('stream');
const source = new Readable({ read() {} });
source.on('readable', () => { let c; while ((c = source.read(3)) !== null) console.log('read', c.toString()); console.log('empty'); });
source.on('end', () => console.log('end'));
source.push('abcd');
setTimeout(() => source.push('efgh'), 5);
setTimeout(() => source.push(null), 30);
