const { performance } = require('perf_hooks');
performance.mark('start');
setTimeout(() => {
  const end = performance.mark('end');
  const wait = performance.measure('wait', 'start', 'end');
  performance.measure('start');
  console.log(end.name, end.entryType, end.duration, wait.entryType, wait.duration > 40);
  console.log(performance.getEntriesByType('measure').map((entry) => entry.name));
  console.log(performance.getEntriesByName('start').map((entry) => entry.entryType));
  performance.clearMarks('start');
  console.log(performance.getEntriesByType('mark').length);
}, 50);
