// One site meets objects of one shape and several prototypes, while those prototypes change.
class Base {
  constructor(value) {
    this.value = value;
  }
  name() {
    return 'base';
  }
}
class Left extends Base {}
class Right extends Base {}
const all = () => console.log([Base, Left, Right, Base, Left, Right].map((Kind, i) => new Kind(i)).map((o) => o.name() + o.value).join());
all();
Left.prototype.name = () => 'left';
all();
Object.defineProperty(Right.prototype, 'value', { get: () => '!', set() {} });
all();
delete Left.prototype.name;
Object.setPrototypeOf(Right.prototype, { name: () => 'other' });
all();
const shout = (text) => (text.shout ? text.shout() : text.trim());
console.log(shout(' a '), shout(' b '));
String.prototype.shout = () => 'added';
console.log(shout(' c '), 'abc'.length, String.prototype.length);
for (const extra of [false, true]) {
  if (extra) Object.prototype.inherited = 1;
  for (const key in { own: 1 }) console.log(key);
}
