console.log('%s and %s', 'this', { a: { b: 1 } });
console.log('%d %i %f', '42.5', 42.5, '1.5kg');
console.log('%j %O', { a: [1] }, { a: 1 });
console.log('%o', [1]);
console.log('%cstyled', 'color: red');
console.log('100%% of %s, %x, %s', 'it');
console.log('100%%');
console.log('%s', { toString: () => 'its own text' }, 'left over');
console.log(1, 'text after a number', -0);
