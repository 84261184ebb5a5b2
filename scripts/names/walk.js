// Collects the property names of built-in objects. It runs on every runtime, so it keeps to what Node 10 can read.
'use strict';

const isObject = (value) => typeof value === 'function' || (typeof value === 'object' && value !== null);
const prototypeOf = Object.getPrototypeOf;

/** What `make` returns, or undefined where this runtime lacks it. */
function attempt(make) {
  try {
    return make();
  } catch (error) {
    return undefined;
  }
}

/** A key as the model's tables spell it. Undefined for a symbol that a snippet cannot name. */
function spell(key) {
  if (typeof key === 'string') return key;
  if (Symbol.keyFor(key) !== undefined) return '@@for:' + Symbol.keyFor(key);
  const name = String(key).slice('Symbol(Symbol.'.length, -1);
  return Symbol[name] === key ? '@@' + name : undefined;
}

class Walk {
  constructor() {
    /** By path: {names: [[name, is enumerable]], chain: [object or path]}. */
    this.records = new Map();
    this.paths = new Map();
  }

  /** One object. Its names are read now, before later lookups can load code that adds to them. */
  object(path, value) {
    if (!isObject(value) || this.records.has(path)) return;
    const names = Reflect.ownKeys(value)
      .map((key) => [spell(key), Object.getOwnPropertyDescriptor(value, key).enumerable])
      .filter(([name]) => name !== undefined);
    const chain = [];
    for (let above = prototypeOf(value); above; above = prototypeOf(above)) {
      if (above !== Object.prototype && above !== Function.prototype) chain.push(above);
    }
    this.records.set(path, { names, chain });
    if (!this.paths.has(value)) this.paths.set(value, path);
  }

  /** An object and, if it is a class, its prototype. */
  value(path, value) {
    this.object(path, value);
    if (typeof value === 'function' && /(^|[.:])[A-Z][^.:]*$/.test(path)) {
      this.object(path + '.prototype', value.prototype);
    }
  }

  /** Counts the own names of `value` as inherited by `path`, so that reading one that the model lacks is refused. */
  alsoRefuse(path, label, value) {
    if (!isObject(value) || !this.records.has(path)) return;
    this.object(label, value);
    this.records.get(path).chain.push(label);
  }

  /** The class of a sample, and the names that its constructor sets. */
  instance(path, make) {
    const sample = attempt(make);
    if (!isObject(sample)) return;
    this.value(path, sample.constructor);
    this.object(path + '.prototype', prototypeOf(sample));
    this.alsoRefuse(path + '.prototype', 'new ' + path, sample);
  }

  /** The prototypes of the language that no global leads to. */
  language() {
    const kinds = {
      'Array Iterator': () => [].values(),
      'String Iterator': () => ''[Symbol.iterator](),
      'Map Iterator': () => new Map().values(),
      'Set Iterator': () => new Set().values(),
      'Iterator Helper': () => [].values().drop(0),
      '%RegExpStringIterator%': () => ''.matchAll(/a/g),
      Iterator: () => prototypeOf([].values()),
      Generator: () => function* () {}.prototype,
      AsyncGenerator: () => async function* () {}.prototype,
      AsyncIterator: () => prototypeOf(async function* () {}.prototype),
    };
    for (const kind of Object.keys(kinds)) this.object(kind + '.prototype', attempt(() => prototypeOf(kinds[kind]())));
    this.object('%WrapForValidIteratorPrototype%', attempt(() => prototypeOf(Iterator.from({ next() {} }))));
    this.value('TypedArray', prototypeOf(Uint8Array));
    for (const sample of [async function () {}, function* () {}, async function* () {}]) {
      this.value(sample.constructor.name, sample.constructor);
    }
  }

  /** Plain data, in which each chain is a list of paths. */
  finish() {
    const result = {};
    // A prototype without a path is added while the map is walked, and so is visited too.
    for (const [path, { names, chain }] of this.records) {
      let below = path;
      const pathOf = (above) => {
        if (typeof above === 'string') return above;
        if (!this.paths.has(above)) this.object(below + '.__proto__', above);
        return (below = this.paths.get(above) || below + '.__proto__');
      };
      result[path] = { names, chain: chain.map(pathOf) };
    }
    return result;
  }
}

if (typeof module === 'object') module.exports = { Walk, attempt, isObject };
