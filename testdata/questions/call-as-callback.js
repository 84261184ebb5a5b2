function greet() {
  console.log('hello');
}

setTimeout(greet(), 100);
console.log('end');
