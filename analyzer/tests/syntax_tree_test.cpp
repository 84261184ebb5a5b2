#include <doctest/doctest.h>

#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {

TEST_CASE("literals have their values") {
  check_examples({
      {"0x1F, 0o17, 0b101, 017, 089, 1_000.5e-1, .5, 5., 0xFFn", "(, 31 15 5 15 89 100.05 0.5 5 (bigint 16 FF))"},
      {"0b100000000000000000000000000000000000000000000000000011", "9007199254740996"},
      {"'\\x41\\u0042\\u{1F600}\\0\\101\\8\\n\\q', \"é\\\nx\"", "(, 'AB\\ud83d\\ude00\\u0000A8\\u000aq' '\\u00e9x')"},
      {"`a${b}c\r\n${`${d}`}`", "(template 'a' 'c\\u000a' '' b (template '' '' d))"},
      {"f`\\u{`", "(tag f (template _))"},
      {"/[/]\\//gu.test(a / b / c)", "(call (. /[/]\\//gu 'test') (/ (/ a b) c))"},
      {"\\u0061b, été", "(, ab \\u00e9t\\u00e9)"},
  });
}

TEST_CASE("operators nest as the language says") {
  check_examples({
      {"a = b ? c : d ?? e", "(= a (? b c (?? d e)))"},
      {"a || b && c | d ^ e & f == g < h << i + j * k ** l ** m",
       "(|| a (&& b (| c (^ d (& e (== f (< g (<< h (+ i (* j (** k (** l m))))))))))))"},
      {"-a++ - --b, typeof c in d", "(, (- (- (post++ a)) (-- b)) (in (typeof c) d))"},
      {"a ||= b **= c", "(||= a (**= b c))"},
      {"new a.b(c).d, new new e()(), new f", "(, (. (new (. a 'b') c) 'd') (new (new e)) (new f))"},
      {"a?.b.c(d)?.[e], (a?.b).c, f?.(), g?.5:1",
       "(, (chain (?. (call (. (?. a 'b') 'c') d) [e])) (. (chain (?. a 'b')) 'c') (chain (?.call f)) (? g 0.5 1))"},
  });
}

TEST_CASE("patterns, functions and classes") {
  check_examples({
      {"[a, , b = 1, ...c.d] = {e, f: g, [h]: i, ...j, __proto__: k, get l() {}}",
       "(= ([] a _ (default b 1) (... (. c 'd'))) (object (: 'e' e) (: 'f' g) (: [h] i) (... _ j) (proto '__proto__' "
       "k) (get 'l' (function (of) {}))))"},
      {"let {a, b: [c] = d, ...e} = f", "(let ({} (: 'a' a) (: 'b' (default ([] c) d)) (... e))=f)"},
      {"async function* f(a, b = 1, ...c) { yield* await a; for await (d of b); }",
       "(declare (async function* f (of a (default b 1) (... c)) {(yield* (await a)) (for-await d b ;)}))"},
      {"class A extends B { constructor() { super() } static #a = 1; static {} async *b() { #a in this } }",
       "(declare (class A B (function (of) {(call super)}) (static field #a 1) (static block _ (function (of) {})) "
       "(method 'b' (async function* (of) {(in #a this)}))))"},
  });
}

TEST_CASE("statements") {
  check_examples({
      {"a: for (let i = 0; ; i++) { for (const [k] in o) continue a; do break; while (0) }",
       "(label a (for (let i=0) _ (post++ i) {(for-in (const ([] k)=_) o (continue a)) (do (break) 0)}))"},
      {"switch (a) { case 1: b; default: }", "(switch a (case 1 b) (case _))"},
      {"try {} catch ({a}) {} finally { with (b) throw c }", "(try {} ({} (: 'a' a)) {} {(with b (throw c))})"},
      {"if (a) function f() {}", "(if a {(declare (function f (of) {}))} _)"},
      {"for (let [a] of b);", "(for-of (let ([] a)=_) b ;)"},
  });
}

TEST_CASE("modules") {
  check_examples(
      {
          {"import a, {b as c, 'd' as e} from 'm'; import * as n from 'n'; export {a as default}; export * from 'o'",
           "(import 'm' default=a b=c d=e) (import 'n' *=n) (import 'o')"},
          {"export const a = await import.meta.b", "(const a=(await (. import.meta 'b')))"},
          {"export default function () {}\n(a)", "(function (of) {}) a"},
          {"export default function f() {}\n(a)", "(declare (function f (of) {})) a"},
          {"export default class A {}\n[a]", "(declare (class A _ _)) (array a)"},
      },
      kModule);
}

TEST_CASE("a line end ends a statement where the language says, whatever the grammar thinks") {
  check_examples({
      {"const f = () => {}\n(async () => {})()", "(const f=(=> (of) {})) (call (async => (of) {}))"},
      {"i++\n[1].map(g)", "(post++ i) (call (. (array 1) 'map') g)"},
      {"function f() { return\n(1); return\n[1]; return\n-1 }",
       "(declare (function f (of) {(return _) 1 (return _) (array 1) (return _) (- 1)}))"},
      {"function* f() { yield\n(a) }", "(declare (function* f (of) {(yield _) a}))"},
      {"let a\n(g)()", "(let a=_) (call g)"},
      {"let a\n[1].map(g)", "(let a=_) (call (. (array 1) 'map') g)"},
      {"for (;;) { break\n(g)() }", "(for _ _ _ {(break) (call g)})"},
      {"a\nin_x()", "a (call in_x)"},
      {"a /*\n*/ b", "a b"},
      {"class A { a\n*b() {} c\n['d']\nasync\n*e() {} }",
       "(declare (class A _ _ (field 'a' _) (method 'b' (function* (of) {})) (field 'c' _) (field ['d'] _) (field "
       "'async' _) (method 'e' (function* (of) {}))))"},
      {"class A { a = () => {}\n*b() {} }",
       "(declare (class A _ _ (field 'a' (=> (of) {})) (method 'b' (function* (of) {}))))"},
      {"class A { static get\n*a() {} }",
       "(declare (class A _ _ (static field 'get' _) (method 'a' (function* (of) {}))))"},
  });
}

TEST_CASE("a line end does not end a statement where the language goes on") {
  check_examples({
      {"a\n(b)\n[c]\n`d`", "(tag (. (call a b) [c]) (template 'd'))"},
      {"let\nx = 1", "(let x=1)"},
      {"class A { get\na() {} static\nb() {} }",
       "(declare (class A _ _ (get 'a' (function (of) {})) (static method 'b' (function (of) {}))))"},
      {"for (var a\nof b);", "(for-of (var a=_) b ;)"},
      {"a // b\n/* c */ .d", "(. a 'd')"},
  });
}

TEST_CASE("a brace that starts a statement opens a block") {
  check_examples({
      {"x => {a: 1}", "(=> (of x) {(label a 1)})"},
      {"if (x) {a: f()}", "(if x {(label a (call f))} _)"},
      {"x => ({a: 1})", "(=> (of x) (object (: 'a' 1)))"},
  });
}

TEST_CASE("words that are keywords only in places") {
  check_examples({
      {"var yield, await, async, of, let; yield * 2; await (a); (yield) => let",
       "(var yield=_ await=_ async=_ of=_ let=_) (* yield 2) (call await a) (=> (of yield) let)"},
      {"async function f() { await (await g()).json(); await [1].map(h) }",
       "(declare (async function f (of) {(await (call (. (await (call g)) 'json'))) (await (call (. (array 1) 'map') "
       "h))}))"},
      {"for (let of of of);", "(for-of (let of=_) of ;)"},
      {"a.if.class = {new: 1}", "(= (. (. a 'if') 'class') (object (: 'new' 1)))"},
  });
}

TEST_CASE("rare white space and comments") {
  check_examples({
      {"\uFEFFa\rb\r\nc\u2028d", "a b c d"},
      {"p\n\u00A0\u00A0.then(f)\u00A0\ng()", "(call (. p 'then') f) (call g)"},
      {"#!/usr/bin/env node\na<!--b\n--> c\nd", "a d"},
  });
}

TEST_CASE("what cannot be read is refused, not rejected") {
  check_examples({
      {"eval('a')", "refused 1:1 eval"},
      {"f() = 1", "refused 1:5 an assignment to the result of a call"},
      {"[(a)] = b", "refused 1:1 a parenthesized target in a pattern | Remove the parentheses."},
      {"new A()?.()", "refused 1:8 an optional call of a new expression | Put the new expression in parentheses."},
      {"import a from 'a' with {type: 'json'}", "refused 1:19 import attributes"},
      {"import.source('a')", "refused 1:8 an import phase"},
      {"for (var a = 1 in b);", "refused 1:10 a for-in variable with an initializer"},
      {"let a\n/b/.test(c)",
       "refused 2:1 a / that could either divide or start a regular expression | Put a semicolon before it, or "
       "parentheses around what it divides."},
  });
}

}  // namespace tickorder::analyzer
