#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/parse.h"
#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {
namespace {

struct Parsed {
  explicit Parsed(const char* code, const Options& options = {})
      : source("test.js", code), tree(parse(source, options)) {}

  const Node& statement(size_t index) const { return *tree.main->body[index]; }
  const Node& expression(size_t index) const { return *statement(index).as<ExpressionStatement>().expression; }
  const Function& function(size_t index) const { return *statement(index).as<FunctionDeclaration>().function; }

  std::string free_names() const {
    std::string text;
    for (const FreeName& name : tree.free_names) text += to_utf8(name.name) + (name.only_in_typeof ? "? " : " ");
    return text;
  }

  Source source;
  Tree tree;
};

/// Each binding's name, followed by ^ if it is captured, ! if it needs a TDZ check and = if it is assigned.
std::string bindings(const Scope& scope) {
  std::string text;
  for (const Binding* binding : scope.bindings) {
    text += (text.empty() ? "" : " ") + to_utf8(binding->name);
    text += std::string(binding->captured, '^') + std::string(binding->needs_tdz_check, '!') +
            std::string(binding->assigned, '=');
  }
  return text;
}

std::string top_bindings(const char* code) { return bindings(*Parsed(code, kModule).tree.main->body_scope); }

}  // namespace

TEST_CASE("bindings know whether they are captured and assigned") {
  CHECK(top_bindings("let a = 1, b = 2, c = 3; () => b; c++") == "a b^ c=");
  CHECK(top_bindings("{ var a = 1; let b } function f() { let a; a = 2 }") == "a= f");
}

TEST_CASE("a TDZ check is needed only where a use can come first") {
  CHECK(top_bindings("a; let a") == "a!");
  CHECK(top_bindings("let a = a") == "a!");
  CHECK(top_bindings("let a; a; () => a; { function f() { a } }") == "a^");
  CHECK(top_bindings("let a; function f() { a }") == "a^! f");
  CHECK(bindings(*Parsed("switch (x) { case 0: let a; case 1: a }").statement(0).as<Switch>().scope) == "a!");
  CHECK(bindings(*Parsed("for (let a of a);").statement(0).as<ForEach>().scope) == "a!");
  CHECK(bindings(*Parsed("for (let a of b) () => a").statement(0).as<ForEach>().scope) == "a^");
  CHECK(bindings(*Parsed("function f(a = b, b, c = a) {}").function(0).scope) == "a b! c");
}

TEST_CASE("a scope that declares nothing is left out") {
  Parsed parsed("{ { let a } }");
  const auto& outer = parsed.statement(0).as<Block>();
  CHECK(outer.scope == nullptr);
  CHECK(outer.body[0]->as<Block>().scope->parent == parsed.tree.main->body_scope);
}

TEST_CASE("a function in a sloppy block is also a var, unless that would clash") {
  auto is_aliased = [](const char* code) {
    return Parsed(code).statement(1).as<Block>().body[0]->as<FunctionDeclaration>().var_alias != nullptr;
  };
  CHECK(is_aliased("; { function f() {} }"));
  CHECK_FALSE(is_aliased("; { function f() {} } let f"));
  CHECK_FALSE(is_aliased("; { async function f() {} }"));
  CHECK_FALSE(is_aliased("; { function require() {} }"));
  CHECK_FALSE(is_aliased("'use strict'; { function f() {} }"));
}

TEST_CASE("implicit bindings exist only when used, and arrows share them") {
  CHECK(bindings(*Parsed("function f() { function g() { this } }").function(0).scope) == "g");
  CHECK(bindings(*Parsed("function f() { () => [this, new.target] }").function(0).scope) == "this^ new.target^");
  CHECK(bindings(*Parsed("function f(a) { arguments }").function(0).scope) == "a^= arguments");
  CHECK(bindings(*Parsed("function f(a) { 'use strict'; arguments }").function(0).scope) == "a arguments");
  CHECK(Parsed("(function f() { f })").expression(0).as<Function>().callee != nullptr);
  CHECK(Parsed("(function f(f) { f })").expression(0).as<Function>().callee == nullptr);
}

TEST_CASE("a var starts from the parameter that it shadows") {
  Parsed parsed("function f(a = 1) { var a }");
  CHECK(parsed.function(0).body_scope->bindings[0]->initial == parsed.function(0).scope->bindings[0]);
}

TEST_CASE("a name inside with looks at the objects between it and its declaration") {
  Parsed parsed("with (a) { let b; with (c) b }");
  const auto& inner = parsed.statement(0).as<With>().body->as<Block>().body[1]->as<With>();
  const auto& name = inner.body->as<ExpressionStatement>().expression->as<Identifier>();
  REQUIRE(name.with_objects.size() == 1);
  CHECK(name.with_objects[0] == inner.scope->bindings[0]);
}

TEST_CASE("free names are listed once, in order") {
  CHECK(Parsed("typeof window; f(a, typeof a, require); let f").free_names() == "window? a ");
  CHECK(Parsed("require, arguments", kModule).free_names() == "require arguments ");
}

TEST_CASE("the goal is detected as Node does") {
  for (const char* code : {"a", "import('a')", "await (a)", "return", "var require", "async () => await a"}) {
    CAPTURE(code);
    CHECK(Parsed(code).tree.goal == Goal::CommonJs);
  }
  for (const char* code :
       {"import 'a'", "export {}", "import.meta", "await (a); await b", "for await (a of b);", "const module = 1"}) {
    CAPTURE(code);
    CHECK(Parsed(code).tree.goal == Goal::Module);
  }
  CHECK(Parsed("await a").tree.main->is_async);
  CHECK_FALSE(Parsed("export async function f() { await a }").tree.main->is_async);
}

TEST_CASE("the snippet sees the prelude's declarations, and may shadow them") {
  Source prelude("prelude.js", "const a = require('a'), b = 2");
  Parsed parsed("a; let b; require", {.goal = Goal::Module, .prelude = &prelude});
  CHECK(parsed.tree.prelude->source == &prelude);
  CHECK(bindings(*parsed.tree.prelude->body_scope) == "exports require module __filename __dirname a^ b");
  CHECK(parsed.free_names() == "require ");
}

TEST_CASE("newer syntax is noted at its first use") {
  auto features = [](const char* code) {
    Parsed parsed(code);
    std::string text;
    for (const FeatureUse& use : parsed.tree.features) {
      text += std::string(feature_name(use.feature)) + " at " + std::to_string(use.site.position().column) + "; ";
    }
    return text;
  };
  CHECK(features("class A { async *b() { try {} catch {} } }").empty());
  CHECK(features("a?.b?.c; a ||= 1_0") ==
        "optional chaining (?.) at 2; logical assignment at 12; a numeric separator at 16; ");
  CHECK(features("class A { a; #b() {} static {} }") ==
        "a class field at 11; a private method at 14; a static block at 22; ");
  CHECK(features("await /*,*/ f(/a/d)") == "top-level await at 1; the regular expression flag d at 15; ");
}

}  // namespace tickorder::analyzer
