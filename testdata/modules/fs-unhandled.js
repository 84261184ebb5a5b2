require('fs').promises.readFile('nope');
process.on('unhandledRejection', (e) => console.log(e.code));
