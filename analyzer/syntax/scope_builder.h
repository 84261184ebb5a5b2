#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analyzer/syntax/parse.h"

namespace tickorder::analyzer {

/// Collects scopes, declarations and uses while sources are lowered, and ties them together at the end.
/// Throws a Diagnostic for a redeclaration or an undeclared private name.
class ScopeBuilder {
 public:
  enum class Use : uint8_t { Read, Typeof, Write, Export };
  /// How a function came by its name, which decides where the name is bound.
  enum class Naming : uint8_t { None, Declaration, Expression };

  static constexpr Text kWithObject = u"with";

  explicit ScopeBuilder(Tree& tree) : m_tree(tree) {}

  void enter(ScopeKind kind);
  /// The scope left, or null if nothing is declared in it and it can be ignored.
  Scope* leave();
  /// Enters the scope of the parameters.
  void enter_function(Function& function, Naming naming);
  void enter_body(Function& function, bool is_script = false);
  /// Completes the function's declarations, and returns to the scope around it.
  void leave_function(Function& function);
  /// Makes the declarations of a function that was left visible to what follows.
  void continue_inside(const Function& function) { m_scope = function.body_scope; }

  /// Binds a name in the current scope, or hoists it if it is a `var`. Uses before the offset `ready` get a TDZ check.
  void declare(Identifier& name, BindingKind kind, uint32_t ready = 0);
  void declare_function(FunctionDeclaration& declaration);
  Binding* declare_hidden(Text name, BindingKind kind, Span span, uint32_t ready = 0);
  /// The first repeat among the parameters of the function being lowered, or null.
  const Identifier* duplicate_parameter() const { return m_details[m_scope->id].duplicate_parameter; }

  void use(Identifier& name, Use use);
  void use(PrivateName& name) { m_private_uses.push_back({&name, m_scope}); }
  /// Marks the callee of `eval(...)`, which is refused unless the snippet declares its own `eval`.
  void use_as_eval(const Identifier& callee) { m_evals.emplace_back(&callee, m_scope->function->source); }
  /// This, NewTarget, HomeObject or Callee, of the nearest function that is not an arrow.
  Binding* use_implicit(BindingKind kind);

  void resolve();

 private:
  struct Details {
    Scope* scope = nullptr;
    Naming naming = Naming::None;
    bool is_ignored = false;
    uint32_t binding_count = 0;
    const Identifier* duplicate_parameter = nullptr;
    std::vector<FunctionDeclaration*> functions;
  };
  struct NameUse {
    Identifier* name;
    Scope* scope;
    Use use;
  };
  struct PrivateUse {
    PrivateName* name;
    Scope* scope;
  };
  struct BlockFunction {
    FunctionDeclaration* declaration;
    Scope* scope;
  };
  struct Key {
    const Scope* scope;
    Text name;
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    size_t operator()(const Key& key) const { return std::hash<Text>()(key.name) + key.scope->id; }
  };

  Binding* add_binding(Scope& scope, Text name, BindingKind kind, Span span, uint32_t ready = 0);
  Binding* find(const Scope& scope, Text name) const;
  bool is_lexical(const Binding& binding) const;
  bool blocks_var(const Binding& binding) const;
  Binding* declare_lexical(const Identifier& name, BindingKind kind, uint32_t ready);
  Binding* declare_var(Text name, Span span);
  Binding* function_level_var(Text name, Span span, Function& function);
  void hoist_block_function(const BlockFunction& candidate);
  [[noreturn]] void redeclared(Text name, Span span) const;

  Binding* arguments_of(Function& function);
  Binding* lookup_in(Scope& scope, Text name, const Function& user);
  void resolve(const NameUse& use);
  void resolve(const PrivateUse& use);
  void note_free_name(const NameUse& use);
  bool may_run_before_declaration(const NameUse& use, const Binding& binding) const;
  void publish_scopes();

  Tree& m_tree;
  Scope* m_scope = nullptr;
  /// By Scope::id.
  std::vector<Details> m_details;
  /// Both by Binding::id.
  std::vector<Binding*> m_bindings;
  std::vector<uint32_t> m_ready_offsets;
  /// A `var` is also entered under each scope that it is hoisted through, to clash with later declarations there.
  std::unordered_map<Key, Binding*, KeyHash> m_names;
  /// Plain functions in the blocks of sloppy code: those whose function is still open, and the bindings of all.
  std::vector<BlockFunction> m_block_functions;
  std::unordered_set<const Binding*> m_sloppy_functions;
  std::vector<NameUse> m_uses;
  std::vector<PrivateUse> m_private_uses;
  std::vector<std::pair<const Identifier*, const Source*>> m_evals;
  std::unordered_map<Text, size_t> m_free_name_indices;
};

}  // namespace tickorder::analyzer
