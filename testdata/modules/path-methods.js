const path = require('path');
console.log(path.join('/a', '../b', 'c.txt'), path.resolve('/a', 'b'), path.parse('/a/b.tar.gz'), path.relative('/a/b', '/a/c'), path.normalize('a//b/../'), path.format({ dir: '/a', name: 'b', ext: '.c' }), path.format({ root: '/', base: 'x' }), path.basename('/a/b.js', '.js'));
