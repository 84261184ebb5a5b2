#include <doctest/doctest.h>

#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {

TEST_CASE("tokens out of place") {
  check_examples({
      {"f(a b)", "error 1:5 missing ) after argument list"},
      {"f(() => {}, 1;", "error 1:14 missing ) after argument list"},
      {"if (a) {\n  b(", "error 2:5 Unexpected end of input | The '(' on line 2 is still open."},
      {"a b", "error 1:3 Unexpected identifier 'b'"},
      {"var if", "error 1:5 Unexpected token 'if'"},
      {"f(a,,b)", "error 1:5 Unexpected token ','"},
      {"'abc", "error 1:1 Invalid or unexpected token | This string is not closed on its line."},
      {"`a${b}", "error 1:6 Unexpected end of input | This template literal is never closed."},
      {"a /* b", "error 1:3 Invalid or unexpected token | This comment is never closed."},
      {"1a", "error 1:1 Invalid or unexpected token"},
      {"1__0", "error 1:1 Numeric separators are only allowed between two digits"},
      {"/a", "error 1:1 Invalid regular expression: missing /"},
      {"/a/gg", "error 1:1 Invalid regular expression flags"},
      {"'\\u{110000}'", "error 1:1 Invalid Unicode escape sequence"},
      {"`\\1`", "error 1:1 Octal escape sequences are not allowed in template strings"},
      {"@a class A {}", "error 1:1 Invalid or unexpected token | No runtime has decorators yet."},
      {"const a 1", "error 1:9 Missing initializer in const declaration"},
      {"f() => {}", "error 1:5 Malformed arrow function parameter list"},
      {"function () {}", "error 1:1 Function statements require a function name"},
      {"v\\u0061r", "error 1:1 Keyword must not contain escaped characters"},
  });
}

TEST_CASE("declarations") {
  check_examples({
      {"let a; let a", "error 1:12 Identifier 'a' has already been declared"},
      {"let a; { var a }", "error 1:14 Identifier 'a' has already been declared"},
      {"{ var a; let a }", "error 1:14 Identifier 'a' has already been declared"},
      {"function f(a) { let a }", "error 1:21 Identifier 'a' has already been declared"},
      {"function f(a = 1) { const a = 2 }", "error 1:27 Identifier 'a' has already been declared"},
      {"try {} catch (a) { let a }", "error 1:24 Identifier 'a' has already been declared"},
      {"try {} catch ([a]) { var a }", "error 1:26 Identifier 'a' has already been declared"},
      {"{ async function f() {} function f() {} }", "error 1:34 Identifier 'f' has already been declared"},
      {"const a;", "error 1:7 Missing initializer in const declaration"},
      {"let [a];", "error 1:5 Missing initializer in destructuring declaration"},
      {"let let", "error 1:5 let is disallowed as a lexically bound name"},
      {"if (a) let b", "error 1:8 Lexical declaration cannot appear in a single-statement context"},
      {"while (a) function f() {}",
       "error 1:11 In non-strict mode code, functions can only be declared at top level, inside a block, or as the "
       "body of an if statement"},
      {"(a, a) => {}", "error 1:5 Duplicate parameter name not allowed in this context"},
      {"function f(...a, b) {}", "error 1:12 Rest parameter must be last formal parameter"},
      {"({get a(b) {}})", "error 1:8 Getter must not have any formal parameters"},
  });
}

TEST_CASE("operators") {
  check_examples({
      {"a + b = c", "error 1:5 Invalid left-hand side in assignment"},
      {"a?.b = 1", "error 1:1 Invalid left-hand side in assignment"},
      {"1++", "error 1:1 Invalid left-hand side expression in postfix operation"},
      {"[a.b()] = c", "error 1:9 Invalid left-hand side in assignment"},
      {"-a ** 2",
       "error 1:1 Unary operator used immediately before exponentiation expression. Parenthesis must be used to "
       "disambiguate operator precedence"},
      {"a ?? b || c", "error 1:8 Unexpected token '||'"},
      {"a?.b`c`", "error 1:5 Invalid tagged template on optional chain"},
      {"new a?.b()", "error 1:6 Invalid optional chain from new expression"},
      {"a || () => {}", "error 1:6 Malformed arrow function parameter list | Put the arrow function in parentheses."},
      {"({a = 1})", "error 1:5 Invalid shorthand property initializer | An object literal takes ':', not '='."},
      {"const a = {b: 1, c = 2}",
       "error 1:20 Invalid shorthand property initializer | An object literal takes ':', not '='."},
      {"({__proto__: a, '__proto__': b})", "error 1:17 Duplicate __proto__ fields are not allowed in object literals"},
  });
}

TEST_CASE("jumps") {
  check_examples({
      {"break", "error 1:1 Illegal break statement"},
      {"a: { continue a }", "error 1:15 Illegal continue statement: 'a' does not denote an iteration statement"},
      {"for (;;) { () => { continue } }", "error 1:20 Illegal continue statement: no surrounding iteration statement"},
      {"a: a: ;", "error 1:4 Label 'a' has already been declared"},
      {"break a", "error 1:7 Undefined label 'a'"},
      {"throw\na", "error 1:1 Illegal newline after throw"},
      {"try {}", "error 1:6 Missing catch or finally after try"},
      {"switch (a) { default: default: }", "error 1:23 More than one default clause in switch statement"},
      {"for (a in b, c;;);", "error 1:8 Invalid left-hand side in for-loop"},
      {"for (let a = 1 of b);", "error 1:16 Unexpected identifier 'of'"},
  });
}

TEST_CASE("await and yield") {
  check_examples({
      {"async function f() { [1].forEach(a => { await a }) }",
       "error 1:41 await is only valid in async functions and the top level bodies of modules"},
      {"async function f() { let await }", "error 1:26 Unexpected reserved word"},
      {"async function f(a = await b) {}",
       "error 1:22 Illegal await-expression in formal parameters of async function"},
      {"function f() { for await (a of b); }",
       "error 1:20 await is only valid in async functions and the top level bodies of modules"},
      {"function* f(a = yield) {}", "error 1:17 Yield expression not allowed in formal parameter"},
      {"function f() { yield a }", "error 1:22 Unexpected identifier 'a'"},
  });
}

TEST_CASE("strict code") {
  check_examples({
      {"'use strict'; with (a) {}", "error 1:15 Strict mode code may not include a with statement"},
      {"'use strict'; 010", "error 1:15 Octal literals are not allowed in strict mode"},
      {"function f() { '\\1'; 'use strict' }", "error 1:16 Octal escape sequences are not allowed in strict mode"},
      {"'use strict'; delete a", "error 1:22 Delete of an unqualified identifier in strict mode"},
      {"'use strict'; arguments = 1", "error 1:15 Unexpected eval or arguments in strict mode"},
      {"function static() { 'use strict' }", "error 1:10 Unexpected strict mode reserved word"},
      {"function f(a = 1) { 'use strict' }",
       "error 1:21 Illegal 'use strict' directive in function with non-simple parameter list"},
      {"function f(a, a) { 'use strict' }", "error 1:15 Duplicate parameter name not allowed in this context"},
  });
}

TEST_CASE("classes") {
  check_examples({
      {"class A { constructor() { super() } }", "error 1:27 'super' keyword unexpected here"},
      {"function f() { super.a }", "error 1:16 'super' keyword unexpected here"},
      {"class A { constructor() {} constructor() {} }", "error 1:28 A class may only have one constructor"},
      {"class A { #a; #a }", "error 1:15 Identifier '#a' has already been declared"},
      {"class A { f() { this.#a } }", "error 1:22 Private field '#a' must be declared in an enclosing class"},
      {"class A { #a; f() { delete this.#a } }", "error 1:28 Private fields can not be deleted"},
      {"class A { a = arguments }",
       "error 1:15 'arguments' is not allowed in class field initializer or static initialization block"},
      {"class A { static prototype() {} }", "error 1:18 Classes may not have a static property named 'prototype'"},
  });
}

TEST_CASE("a script is neither a function nor a module") {
  check_examples(
      {
          {"return", "error 1:1 Illegal return statement"},
          {"new.target", "error 1:1 new.target expression is not allowed here"},
          {"import a from 'a'", "error 1:1 Cannot use import statement outside a module"},
          {"export {}", "error 1:1 Unexpected token 'export'"},
          {"import.meta", "error 1:1 Cannot use 'import.meta' outside a module"},
          {"await a", "error 1:1 await is only valid in async functions and the top level bodies of modules"},
      },
      kScript);
}

TEST_CASE("modules have errors of their own") {
  check_examples(
      {
          {"export {a}", "error 1:9 Export 'a' is not defined in module"},
          {"export let a; export {a}", "error 1:23 Duplicate export of 'a'"},
          {"function f() {} function f() {}", "error 1:26 Identifier 'f' has already been declared"},
          {"{ import 'a' }", "error 1:3 Unexpected token 'import'"},
          {"<!-- a", "error 1:1 HTML comments are not allowed in modules"},
      },
      kModule);
}

}  // namespace tickorder::analyzer
