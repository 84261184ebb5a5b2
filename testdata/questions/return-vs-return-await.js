const p = Promise.resolve();
async function returnsPromise() {
  return p;
}
async function awaitsFirst() {
  return await p;
}
async function returnsValue() {
  return 1;
}

returnsPromise().then(() => console.log('return p'));
awaitsFirst().then(() => console.log('return await p'));
returnsValue().then(() => console.log('return 1'));
