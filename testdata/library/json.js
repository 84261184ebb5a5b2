const value = { text: 'a"\n\u0001', list: [1, undefined, () => {}, NaN], skipped: undefined, own: { toJSON: (key) => key } };
console.log(JSON.stringify(value));
console.log(JSON.stringify({ a: [1, {}], b: [], 2: new Number(2) }, null, 2));
console.log(JSON.stringify(value, ['list']), JSON.stringify(undefined), JSON.stringify(new Map([[1, 2]])));
console.log(JSON.stringify({ a: 1, b: [2] }, (key, item) => (typeof item === 'number' ? item * 2 : item)));
JSON.parse('{"a":[1,{"b":2}],"c":"\\u00e9"}', (key, item) => (console.log('revives', key), item));

const circle = { list: [{}] };
circle.list[0].back = circle;
const texts = ['', 'undefined', '{a:1}', '{"a":1,}', '[1 2]', '\n"open', '01', '[1,2,3,4,5,6,7,oops,8,9,10,11,12]'];
for (const attempt of [() => JSON.stringify(circle), () => JSON.stringify(1n), ...texts.map((text) => () => JSON.parse(text))]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
