process.on('SIGINT', () => console.log('sigint'));
process.on('custom', (x) => console.log('custom', x));
console.log(process.emit('custom', 1), process.listenerCount('SIGINT'));
process.emit('SIGINT');
