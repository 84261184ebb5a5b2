#pragma once

#include <cstdint>

#include "analyzer/syntax/ast.h"

namespace tickorder::analyzer {

enum class BindingKind : uint8_t {
  Var,  ///< Starts as undefined, or as the value of `initial`.
  Let,  ///< Also a class declaration.
  Const,
  Function,   ///< Set on entering its scope, from Scope::functions.
  Parameter,  ///< Of two with one name, the last one wins: they share a Binding.
  CatchParameter,
  Import,  ///< Constant.
  Callee,  ///< Assigning to it does nothing in sloppy code and throws in strict code.
  Arguments,
  This,
  NewTarget,
  HomeObject,
  PrivateName,
  WithObject,
};

struct Binding {
  Text name;
  BindingKind kind{};
  Scope* scope = nullptr;
  /// Its place in Scope::bindings.
  uint32_t index = 0;
  /// Counts the bindings of the whole Tree from 0, for use as an index into a side table.
  uint32_t id = 0;
  /// The name, where it is first declared.
  Span span;
  /// A function other than its own uses it, so it must outlive the frame.
  bool captured = false;
  /// Some use may run before the declaration, so it must be marked uninitialised whenever its scope is entered.
  bool needs_tdz_check = false;
  /// Something writes to it besides its initialisation. A `var` with a value counts.
  bool assigned = false;
  /// A Const that `using` declares.
  bool is_resource = false;
  /// For a `var` in a separate body scope: the parameter (or `arguments`) of the same name, whose value it starts with.
  Binding* initial = nullptr;
};

enum class ScopeKind : uint8_t {
  /// The declarations of a classic script. They are globals, shared by name with other scripts and, for Var and
  /// Function, with the global object. It is the top level's `body_scope`; `this` is in its `scope`.
  Script,
  /// A Function's `scope`, which for CommonJS and modules includes the top level.
  Function,
  /// A Function's separate `body_scope`.
  Body,
  Block,
  Switch,
  Loop,
  Catch,
  Class,
  With,
};

struct Scope {
  ScopeKind kind{};
  /// Counts the scopes of the whole Tree from 0.
  uint32_t id = 0;
  Scope* parent = nullptr;
  Function* function = nullptr;
  List<Binding> bindings;
  /// The closures to make and store on entry, in source order.
  List<FunctionDeclaration> functions;
};

}  // namespace tickorder::analyzer
