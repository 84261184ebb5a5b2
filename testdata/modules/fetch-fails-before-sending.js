fetch('/relative').catch((e) => console.log(e.name, e.message));
Promise.resolve().then(() => console.log('turn 1')).then(() => console.log('turn 2')).then(() => console.log('turn 3'));
