// Both requests have long finished when the loop starts, so one poll delivers them.
const fs = require('fs');
function spin(ms) { const end = Date.now() + ms; while (Date.now() < end); }
fs.stat(__filename, () => { console.log('first'); setImmediate(() => console.log('immediate')); });
spin(40);
fs.stat(__filename, () => console.log('second'));
spin(40);
