const show = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(' '));

const text = ' event loop ';
show(text.trim(), text.trimStart(), text.slice(-5, -1), text.substring(6, 1), text.substr(1, 2), text.charCodeAt(1));
show(text.indexOf('o'), text.lastIndexOf('o'), text.includes('nt l'), text.startsWith('ev', 1), text.endsWith('t', 6));
show('a,b,,c'.split(','), 'abc'.split('', 2), ''.split(','), ''.split(''), '7'.padStart(4, 'ab'), '-'.repeat(3));
show('a-b-c'.replace('-', "[$`|$&|$'|$$|$1]"), 'abc'.replace('b', (match, index) => index));
show([...'a😀'], '😀'.length, '😀'.codePointAt(0), String.fromCodePoint(0x1f600, 97), String.raw`a\n${1}`);
show('straße ǆ ﬁ'.toUpperCase(), 'ΟΔΟΣ ΣΑΣ. Σ İ'.toLowerCase(), 'é'.normalize('NFD').length, '①'.normalize('NFKC'));
show(encodeURIComponent('a b&é/'), encodeURI('a b&é/'), decodeURI('%41%2F%C3%A9'), decodeURIComponent('%2F%F0%9F%98%80'));

for (const attempt of [() => 'x'.repeat(-1), () => 'x'.repeat(2 ** 31), () => decodeURI('%C3'), () => 'a'.includes(/a/)]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
