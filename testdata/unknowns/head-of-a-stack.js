const { stack } = new RangeError('too far');
console.log(stack.split('\n')[0], stack.slice(0, 5), typeof stack);
console.log(stack.startsWith('RangeError'), stack.startsWith('TypeError'), stack.includes('too far'));
console.log(new Date().toISOString().length, `${Date.now()}`.length, `id ${Math.random()}` === 'other');
