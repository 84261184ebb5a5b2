// Preloaded into real Node: notes the queue or phase behind each line of stdout, as async_hooks reports it.
// A line whose source the hooks cannot tell gets null.
'use strict';
const { createHook, executionAsyncId } = require('async_hooks');
const { writeFileSync } = require('fs');

const SOURCES = {
  TickObject: 'nextTick',
  PROMISE: 'microtask',
  Microtask: 'microtask',
  Timeout: 'timers',
  Immediate: 'check',
  FSREQCALLBACK: 'poll',
  PBKDF2REQUEST: 'poll',
};
const MAIN_SCRIPT_ID = 1;
const types = new Map();
const sources = [];
const report = process.env.REPORT_FILE;

createHook({ init: (id, type) => types.set(id, type) }).enable();

function currentSource() {
  // These listeners run inside, or under the name of, whatever came before them.
  if (/process\.emit /.test(new Error().stack)) return null;
  const id = executionAsyncId();
  return id === MAIN_SCRIPT_ID ? 'main' : (SOURCES[types.get(id)] ?? null);
}

const write = process.stdout.write;
process.stdout.write = function (chunk, ...rest) {
  const lineCount = String(chunk).split('\n').length - 1;
  sources.push(...Array(lineCount).fill(currentSource()));
  writeFileSync(report, JSON.stringify(sources));
  return write.call(this, chunk, ...rest);
};
