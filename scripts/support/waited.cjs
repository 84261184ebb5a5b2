// Preloaded into real Node: reports how many milliseconds its threads spent waiting for a processor.
'use strict';
const { readdirSync, readFileSync, writeFileSync } = require('fs');

function waited() {
  const threads = readdirSync('/proc/self/task');
  const nanoseconds = threads.map((id) => Number(readFileSync(`/proc/self/task/${id}/schedstat`, 'utf8').split(' ')[1]));
  return nanoseconds.reduce((sum, each) => sum + each) / 1e6;
}

const atStart = waited();
process.on('exit', () => writeFileSync(process.env.REPORT_FILE, JSON.stringify(waited() - atStart)));
