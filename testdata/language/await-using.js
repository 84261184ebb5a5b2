// How many turns `await using` takes at the end of its block.
let turn = 0;
const count = () => ++turn < 20 && Promise.resolve().then(count);
Promise.resolve().then(count);
const log = (text) => console.log(turn, text);
const sync = (name) => ({ [Symbol.dispose]: () => log(`dispose ${name}`) });
const slow = (name) => ({
  async [Symbol.asyncDispose]() {
    await null;
    log(`dispose ${name}`);
  },
});
const fail = () => {
  throw new Error('no');
};
const cases = {
  async empty() {
    await using a = null, b = undefined;
  },
  async unreached() {
    if (turn === 0) return;
    await using a = null;
  },
  async fallback() {
    await using a = sync('fallback');
  },
  async two() {
    await using a = slow('outer');
    await using b = slow('inner');
  },
  async mixed() {
    using a = sync('after null');
    await using b = null;
  },
  async afterAwait() {
    await using a = null;
    await using b = slow('before null');
  },
  async beforeAwait() {
    await using b = slow('after a null');
    await using a = null;
  },
  async throws() {
    await using a = { [Symbol.asyncDispose]: fail };
  },
  async fallbackThrows() {
    await using a = { [Symbol.dispose]: fail };
  },
  async rejects() {
    await using a = slow('after a rejection');
    await using b = { [Symbol.asyncDispose]: async () => fail() };
  },
  async plainResult() {
    await using a = { [Symbol.asyncDispose]: () => 1 };
  },
  async loop() {
    for (await using a of [slow('first round'), slow('second round')]) log('round');
  },
  async returnsPromise() {
    await using a = slow('before adoption');
    return Promise.resolve();
  },
};
for (const [name, run] of Object.entries(cases)) {
  run().then(() => log(`${name} ends`), (e) => log(`${name} fails: ${e.message}`));
}
