process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('never'), 200);
await null;
throw new Error('late');
