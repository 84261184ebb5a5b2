class Oops extends Error {}
const bare = (error) => Object.assign(error, { stack: '' });
console.log(bare(new TypeError('plain')));
console.log(bare(new Oops('named after its class')));
console.log(Object.assign(bare(new Error('with keys')), { code: 42 }));
console.log([bare(new Error('outer', { cause: 'the reason' }))]);
