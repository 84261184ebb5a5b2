const delay = Math.random() * 200;
setTimeout(() => console.log('random timer, short:', delay < 100), delay);
setTimeout(() => console.log('20 ms'), 20);
setTimeout(() => console.log('180 ms'), 180);
