// Prints the names of this Node as JSON. Every global and module is walked. What neither leads to is listed here.
'use strict';
const { Walk, attempt, isObject } = require('./walk.js');

const walk = new Walk();

/** Classes whose instances have names of their own, or that nothing exports. */
const SAMPLES = {
  Timeout: () => setTimeout(() => {}),
  Immediate: () => setImmediate(() => {}),
  Event: () => new Event('type'),
  'fs:Stats': () => require('fs').statSync(__filename),
  'fs:Dirent': () => require('fs').readdirSync(__dirname, { withFileTypes: true })[0],
  'fs:ReadStream': () => require('fs').createReadStream(__filename),
  'fs:WriteStream': () => require('fs').createWriteStream('', { fd: 2 }),
  'stream:Readable': () => new (require('stream').Readable)(),
  'stream:Writable': () => new (require('stream').Writable)(),
  'stream:Duplex': () => new (require('stream').Duplex)(),
  'stream:Transform': () => new (require('stream').Transform)(),
  'net:Socket': () => new (require('net').Socket)(),
  'net:Server': () => require('net').createServer(),
  'http:Server': () => require('http').createServer(),
  'http:IncomingMessage': () => new (require('http').IncomingMessage)(new (require('net').Socket)()),
  'http:ServerResponse': () => new (require('http').ServerResponse)({ method: 'GET' }),
  'http:ClientRequest': () => require('http').request({ createConnection() {} }),
};

const PROCESS_PARTS = ['stdout', 'stderr', 'stdin', 'hrtime', 'memoryUsage', 'versions', 'release'];
/** These need the node: prefix, and older versions do not list them. */
const PREFIXED_MODULES = ['test', 'test/reporters', 'sqlite', 'sea'];
/** Loading these patches EventEmitter and process. */
const LOADED_LAST = ['domain', 'repl'];
/** Their parts are elsewhere, or are the state of this process. */
const NOT_ENTERED = ['process', 'module'];

function walkGlobals() {
  walk.object('globalThis', global);
  // Node 10 and 12 heed this name, and have it only once it is set.
  process.exitCode = undefined;
  walk.object('process', process);
  walk.object('require', require);
  walk.object('module', module);
  for (const name of Object.getOwnPropertyNames(global)) {
    const value = attempt(() => global[name]);
    if (value !== global) walk.value(name, value);
  }
  walk.language();
  for (const name of PROCESS_PARTS) walk.object('process.' + name, process[name]);
}

function walkModule(name, exports) {
  walk.object(name + ':', exports);
  if (NOT_ENTERED.includes(name)) return;
  for (const key of Object.getOwnPropertyNames(exports).filter((key) => !key.startsWith('_'))) {
    const value = attempt(() => exports[key]);
    const isPlainFunction = typeof value === 'function' && /^[a-z]/.test(key) && Object.keys(value).length === 0;
    if (isObject(value) && !isPlainFunction && !Array.isArray(value)) walk.value(name + ':' + key, value);
  }
}

function walkModules() {
  const listed = require('module').builtinModules.map((name) => name.replace('node:', ''));
  const names = listed.concat(PREFIXED_MODULES).filter((name) => !LOADED_LAST.includes(name));
  const specifiers = {};
  const load = (name) => {
    for (const specifier of [name, 'node:' + name]) {
      const exports = attempt(() => require(specifier));
      if (exports) specifiers[specifier] = exports;
      if (exports && !/^_|^v8\/|^node-inspect/.test(name)) walkModule(name, exports);
    }
  };
  names.forEach(load);
  for (const path of Object.keys(SAMPLES)) walk.instance(path, SAMPLES[path]);
  LOADED_LAST.forEach(load);
  walk.object('require()', specifiers);
}

async function walkTheRest() {
  // Whether the output is a terminal is not the snippet's to say.
  const terminal = require('tty').WriteStream.prototype;
  for (const path of ['process.stdout', 'process.stderr']) {
    walk.alsoRefuse(path, 'tty:WriteStream.prototype', terminal);
    walk.alsoRefuse(path, 'new tty:WriteStream', { isTTY: true, columns: 0, rows: 0 });
  }
  const handle = await require('fs').promises.open(__filename, 'r');
  walk.instance('FileHandle', () => handle);
  // Node 10 cannot read import().
  const meta = await Promise.resolve()
    .then(() => eval('import("./meta.mjs")'))
    .catch(() => ({}));
  walk.object('import.meta', meta.default);
}

walkGlobals();
walkModules();
walkTheRest().then(() => process.stdout.write(JSON.stringify(walk.finish()), () => process.exit()));
