setTimeout(() => {
  setTimeout(() => {
    console.log('last timer');
    setImmediate(() => console.log('unref immediate')).unref();
  }, 20);
}, 20);
