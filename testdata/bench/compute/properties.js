// Classes, fields, accessors and calls on objects of several shapes.
class Shape {
  #scale = 1;
  visits = 0;
  get scale() {
    return this.#scale;
  }
  weigh() {
    this.visits++;
    return this.area() * this.scale;
  }
}
class Square extends Shape {
  constructor(side) {
    super();
    this.side = side;
  }
  area() {
    return this.side * this.side;
  }
}
class Rectangle extends Shape {
  constructor({ width, height }) {
    super();
    this.width = width;
    this.height = height;
  }
  area() {
    return this.width * this.height;
  }
}
let total = 0;
for (let i = 0; i < 500000; i++) {
  const shape = i % 2 ? new Square(i % 9) : new Rectangle({ width: i % 5, height: 3 });
  total += shape.weigh() + shape.weigh();
}
console.log(total);
