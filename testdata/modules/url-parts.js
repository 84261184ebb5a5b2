const { URL, URLSearchParams } = require('url');
const url = new URL('../b c/./é?x=1&y=a+b&x=%32#top', 'HTTPS://Example.com:443/a/d/e');
console.log(url.href, url.origin, url.pathname, url.search, url.hash, url.port, url.searchParams.getAll('x'));
url.searchParams.set('x', 'é &'); url.searchParams.append('z', 1); url.searchParams.delete('y');
console.log(`${url}`, JSON.stringify({ url }), url.searchParams.get('q'), url.searchParams.has('z'));
for (const pair of new URLSearchParams({ a: 1, b: '~*' })) console.log(pair);
console.log(String(new URLSearchParams([['a', '~*']])), new URL('http://localhost:3000').href, new URL('?q', 'http://a.b/c?d#e').href, new URL('#f', 'http://a.b/c?d#e').href, new URL('/x/..', 'http://a.b/c').href);
