// An arguments object before and after it is first treated as an ordinary one.
function mapped(a, b) {
  a = 'changed';
  console.log(arguments[0], arguments[2], arguments[3], arguments.length);
  arguments[1] = 'written';
  delete arguments[0];
  arguments.length = 9;
  console.log(a, b, arguments[0], arguments.length, Object.keys(arguments), arguments.callee === mapped);
}
mapped(1, 2, 3);
function strict(a) {
  'use strict';
  a = 'changed';
  return [arguments[0], ...arguments, Object.setPrototypeOf([, 'own'], arguments)[0]];
}
console.log(strict(1, 2));
