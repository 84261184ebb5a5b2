const source = require('fs').createReadStream('nowhere.txt');
source.on('error', (error) => console.log(error.code, error.message));
source.on('close', () => console.log('close'));
source.on('data', () => console.log('data'));
