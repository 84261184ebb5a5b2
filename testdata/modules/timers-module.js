const timers = require('timers');
timers.setTimeout(() => console.log('t', timers.setImmediate === setImmediate), 1);
