Promise.resolve()
  .then(() => {
    console.log('a1');
    return Promise.resolve();
  })
  .then(() => console.log('a2'));

Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'))
  .then(() => console.log('b3'))
  .then(() => console.log('b4'));
