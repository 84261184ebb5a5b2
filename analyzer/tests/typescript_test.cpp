#include <doctest/doctest.h>

#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {

TEST_CASE("types are erased") {
  check_examples(
      {
          {"let a: Set<Set<T>>= b as unknown as T, c!: T", "(let a=b c=_)"},
          {"async function f<T>(this: A, a?: T): Promise<T> { return await g<T>(a!) }",
           "(declare (async function f (of a) {(return (await (call g a)))}))"},
          {"new Promise<void>((resolve): void => resolve())", "(new Promise (=> (of resolve) (call resolve)))"},
          {"interface A {}\ntype B = 1\ndeclare const c: B\nnamespace D { export type E = 1 }\n(f)", "f"},
          {"abstract class A<T> extends B<T> implements C { private a = 1\n protected *b() {}\n c?: T\n ['d']() {} "
           "declare e: T; abstract f(): T }",
           "(declare (class A B _ (field 'a' 1) (method 'b' (function* (of) {})) (field 'c' _) (method ['d'] (function "
           "(of) {}))))"},
          {"function f(a: 1): void\nfunction f(a: any) {}", "(declare (function f (of a) {}))"},
          {"import type A from 'a'; import {type B, c} from 'b'", "(import 'b' c=c)"},
          {"let a = b as T\n(c)", "(let a=b) c"},
          {"let a: T\n[b] = c", "(let a=_) (= ([] b) c)"},
          {"let abstract, type; abstract = type", "(let abstract=_ type=_) (= abstract type)"},
          {"if (a < b && c > (d)) e", "(if (&& (< a b) (> c d)) e _)"},
      },
      kTypeScript);
}

TEST_CASE("what needs code to be generated is an error, as in Node") {
  check_examples(
      {
          {"enum A {}",
           "error 1:1 TypeScript enum is not supported in strip-only mode | Node only erases types. Write this in "
           "plain JavaScript."},
          {"namespace A { export const b = 1 }",
           "error 1:1 TypeScript namespace declaration is not supported in strip-only mode | Node only erases types. "
           "Write this in plain JavaScript."},
          {"class A { constructor(private b: T) {} }",
           "error 1:23 TypeScript parameter property is not supported in strip-only mode | Node only erases types. "
           "Write this in plain JavaScript."},
          {"import a = require('a')",
           "error 1:8 TypeScript import equals declaration is not supported in strip-only mode | Node only erases "
           "types. Write this in plain JavaScript."},
          {"let a = <T>b",
           "error 1:9 TypeScript angle-bracket type assertion is not supported in strip-only mode | Node only erases "
           "types. Write this in plain JavaScript."},
          {"let a: = 1", "error 1:8 Unexpected token '='"},
      },
      kTypeScript);
}

TEST_CASE("what the grammar may have misread is refused") {
  check_examples(
      {
          {"f(a < b, c > -d)",
           "refused 1:5 a < that could either compare or start type arguments | Remove the type arguments, or put the "
           "comparison in parentheses."},
          {"a as T\n[0]", "refused 2:1 a [ on the line after a type | Put a semicolon before it."},
          {"type A<in out T> = T",
           "refused 1:11 TypeScript that cannot be read | If it is not a syntax error, remove the types here."},
      },
      kTypeScript);
}

TEST_CASE("TypeScript in a JavaScript file gets a hint") {
  check_examples({
      {"let a: number = 1",
       "error 1:6 Unexpected token ':' | This is TypeScript. Save it as a .ts file, or label its fence ts, to have the "
       "types stripped."},
      {"enum A {}",
       "error 1:6 Unexpected identifier 'A' | This is TypeScript. Save it as a .ts file, or label its fence ts, to "
       "have the types stripped."},
  });
}

}  // namespace tickorder::analyzer
