const show = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(' '));

const date = /(?<year>\d{4})-(?<month>\d\d)(-x)?/.exec('on 2024-03');
show(date, date.index, date.groups, RegExp.$1, '2024-03'.replace(/(?<year>\d+)-(\d+)/, '$2/$<year>'));
show('a1b22'.match(/\d+/g), 'a1b22'.split(/(\d)+/), 'abc'.split(/(?:)/), 'a1'.search(/\d/), 'abc'.replace(/x*/g, '-'));
show('1234567'.replace(/\B(?=(\d{3})+$)/g, ','), 'foo-bar'.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()));

// A global pattern keeps its place between calls.
const global = /a/g;
show(global.test('a'), global.lastIndex, global.test('a'), /a/y.test('ba'));

// Where Perl's syntax means something else.
show(/^[\w-.]+$/.test('a-.'), /\s/.test('\u00a0'), /É/i.test('é'), /\A\h/.test('Ah'), /a$/.test('a\n'), /[^]/.test('\n'));
show(/^b/m.test('a\u2028b'), /./.test('\r'), /./s.test('\r'), /^.$/.test('😀'), /^.$/u.test('😀'), /a{,2}/.test('a{,2}'));
show(/(a)|\1b/.exec('b'), /(?<=\$)\d+/.exec('$42'), /\p{Lu}/u.test('É'), /(['"]).*?\1/.exec(`"a'b"`), /\8\101/.test('8A'));
show(String(new RegExp('a/b', 'ig')), new RegExp('').source, /a/gimsuy.flags);

for (const [source, flags] of [['(', 'g'], ['*'], ['[b-a]'], ['a{2,1}'], ['\\'], ['(?<a>.)\\k<b>'], ['\\-', 'u'], ['a', 'gg']]) {
  try {
    new RegExp(source, flags);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
