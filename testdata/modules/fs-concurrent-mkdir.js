const fs = require('fs').promises;
const save = async (name) => { await fs.mkdir('out', { recursive: true }); await fs.writeFile('out/' + name, name); };
Promise.all([save('a'), save('b')]).then(() => fs.readdir('out')).then(console.log);
