const draw = Math.random();
const side = draw < 0.5 ? 'low' : 'high';
console.log(side, ['first', 'second', 'third', 'fourth'][Math.floor(draw * 4)], Math.round(draw));
console.log(draw >= 0, draw < 1, typeof draw, Number.isInteger(Math.floor(draw * 1000)));
