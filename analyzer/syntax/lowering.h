#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "analyzer/syntax/concrete_tree.h"
#include "analyzer/syntax/parse.h"
#include "analyzer/syntax/scope_builder.h"

namespace tickorder::analyzer {

/// Thrown on finding that the grammar misread the source. A repair is marked on a token: read it again and start over.
struct Misread {};

/// Turns tree-sitter's tree into ours. The grammar accepts much that the language does not, so this is also where the
/// early errors are found. The members are spread over the lower_*.cpp files.
class Lowering {
 public:
  Lowering(Tokens& tokens, Tree& tree, ScopeBuilder& scopes) : m_tokens(tokens), m_tree(tree), m_scopes(scopes) {}

  /// Sets `result` before it lowers anything, so that the scopes can tell the prelude from the snippet.
  void top_level(const Syntax& root, Goal goal, Function*& result);

 private:
  struct Label {
    Text name;
    bool names_loop = false;
  };

  /// What the innermost function allows.
  struct Context {
    Function* function = nullptr;
    bool is_strict = false;
    bool await_is_keyword = false;
    bool yield_is_keyword = false;
    bool in_parameters = false;
    bool allows_super_call = false;
    bool allows_super_property = false;
    bool allows_new_target = false;
    bool allows_arguments = true;
    bool in_loop = false;
    bool in_switch = false;
    bool in_export = false;
    /// Where its own labels start in m_labels.
    size_t first_label = 0;
  };

  /// How the names in a pattern are bound. Without a kind, they are assigned.
  struct Binder {
    std::optional<BindingKind> kind;
    /// The offset from which they are initialised, or 0 if they always are.
    uint32_t ready = 0;
  };

  /// Where a statement stands, which decides what it may declare.
  enum class Place : uint8_t { ModuleItem, List, Case, LabelInList, Branch, Body };

  static bool allows_declarations(Place place) { return place <= Place::Case; }

  // lowering.cpp
  template <typename T>
  T* make(const Syntax& syntax) {
    T* node = m_tree.arena.make<T>();
    node->kind = T::kKind;
    node->span = span(syntax);
    return node;
  }
  template <typename T>
  List<T> list(const std::vector<T*>& items) {
    return m_tree.arena.copy(items.data(), items.size());
  }
  /// Lowers each child.
  template <typename Lower>
  auto map(const Syntax& parent, Lower lower) {
    auto items = m_tree.arena.make_array<decltype(lower(parent))>(parent.child_count);
    auto item = items.begin();
    for (const Syntax& child : parent) *item++ = lower(child);
    return items;
  }
  Span span(const Syntax& syntax) const { return {m_tokens[syntax.first].span.begin, m_tokens[syntax.last].span.end}; }
  Site site(const Syntax& syntax) const { return {m_tokens.source, span(syntax)}; }
  [[noreturn]] void fail(Span span, std::string message, std::string hint = {}) const;
  [[noreturn]] void fail(const Syntax& syntax, std::string message, std::string hint = {}) const;
  [[noreturn]] void unexpected(uint32_t token) const;
  [[noreturn]] void refuse(const Syntax& syntax, std::string construct) const;
  [[noreturn]] void repair(uint32_t token, bool Token::*repair);
  void note(Feature feature, Span span);
  void reject_stray_commas(const Syntax& list) const;
  Text word(uint32_t token);
  Text checked_name(uint32_t token);
  void check_assignable(Text name, Span span) const;
  Identifier* identifier(const Syntax& syntax);
  Identifier* reference(const Syntax& syntax, ScopeBuilder::Use use);

  // lower_literals.cpp
  Node* number(const Syntax& syntax);
  String* string(const Syntax& syntax);
  Node* regexp(const Syntax& syntax);
  Template* template_literal(const Syntax& syntax, bool is_tagged);
  TemplatePiece* template_piece(uint32_t token, bool is_tagged);
  Node* array(const Syntax& syntax);
  std::vector<const Syntax*> elements_with_holes(const Syntax& syntax) const;
  Node* object(const Syntax& syntax);
  Property* property(const Syntax& syntax);
  Key key(const Syntax& syntax);
  Key public_key(const Syntax& syntax);

  // lower_expressions.cpp
  Node* expression(const Syntax& syntax);
  Node* element(const Syntax& syntax);
  Node* this_expression(const Syntax& syntax);
  Node* meta_property(const Syntax& syntax);
  Node* chain(const Syntax& syntax);
  Node* link(const Syntax& syntax, bool& is_optional);
  Node* link_base(const Syntax& syntax, bool& is_optional);
  Node* member(const Syntax& syntax, bool& is_optional);
  Node* call(const Syntax& syntax, bool& is_optional);
  Node* super(const Syntax& syntax, bool is_call);
  Node* import_call(const Syntax& syntax);
  Node* new_expression(const Syntax& syntax);
  List<Node> arguments(const Syntax& syntax);

  // lower_operators.cpp
  Node* operand(const Syntax& syntax, int least_precedence);
  Node* left_hand_side(const Syntax& syntax);
  Node* unary(const Syntax& syntax);
  Node* update(const Syntax& syntax);
  Node* binary(const Syntax& syntax);
  Node* logical(const Syntax& syntax, LogicalOp op);
  Node* conditional(const Syntax& syntax);
  Node* assignment(const Syntax& syntax);
  Node* await(const Syntax& syntax);
  void require_await_allowed(uint32_t token);
  Node* yield(const Syntax& syntax);

  // lower_patterns.cpp
  Node* target(const Syntax& syntax, const Binder& binder);
  Identifier* bound_name(const Syntax& syntax, const Binder& binder);
  Node* simple_target(const Syntax& syntax, const char* complaint);
  Node* pattern_element(const Syntax& syntax, const Binder& binder);
  Node* rest_target(const Syntax& syntax, const Binder& binder, const char* complaint);
  Node* array_pattern(const Syntax& syntax, const Binder& binder);
  Node* object_pattern(const Syntax& syntax, const Binder& binder);

  // lower_functions.cpp
  Function* make_function(const Syntax& syntax, FunctionKind kind);
  Context context_inside(Function& function) const;
  const Syntax* strict_directive(const Syntax& body) const;
  void function_parts(Function& function, const Syntax* parameters, const Syntax& body, ScopeBuilder::Naming naming);
  void lower_parameters(Function& function, const Syntax& parameters);
  void wrapper_parameters(Function& function);
  Function* function(const Syntax& syntax, ScopeBuilder::Naming naming);
  Node* function_declaration(const Syntax& syntax, Place place);
  Node* arrow(const Syntax& syntax);
  Function* method(const Syntax& syntax, uint32_t first_modifier, FunctionKind kind);

  // lower_classes.cpp
  using PrivateNames = std::unordered_map<Text, const ClassMember*>;
  Class* class_definition(const Syntax& syntax);
  Node* class_declaration(const Syntax& syntax);
  ClassMember* class_method(const Syntax& syntax, Class& owner);
  ClassMember* class_field(const Syntax& syntax);
  ClassMember* static_block(const Syntax& syntax);
  void declare_private_name(const ClassMember& member, PrivateNames& seen, uint32_t body_offset);

  // lower_statements.cpp
  Node* statement(const Syntax& syntax, Place place);
  List<Node> statements(const Syntax& parent, Place place = Place::List);
  Node* empty_statement(const Syntax& syntax);
  bool starts_with_definition(const Syntax& syntax) const;
  Node* expression_statement(const Syntax& syntax, Place place);
  Block* block(const Syntax& syntax);
  VariableDeclaration* variables(const Syntax& syntax, Place place);
  BindingKind declared_kind(uint32_t keyword, VariableDeclaration& declaration);
  void check_resource(const VariableDeclaration& declaration, const Node& target);
  Node* if_statement(const Syntax& syntax);
  Node* branch(const Syntax& syntax);
  Node* switch_statement(const Syntax& syntax);
  Node* try_statement(const Syntax& syntax);
  Node* with_statement(const Syntax& syntax);
  Node* return_statement(const Syntax& syntax);
  Node* throw_statement(const Syntax& syntax);

  // lower_loops.cpp
  Node* loop_body(const Syntax& syntax);
  Node* while_statement(const Syntax& syntax);
  Node* do_statement(const Syntax& syntax);
  Node* for_statement(const Syntax& syntax);
  Node* for_clause(const Syntax& syntax);
  void reject_in_operator(const Syntax& initializer) const;
  Node* for_each_statement(const Syntax& syntax);
  Node* for_each_left(const Syntax& syntax, ForEach::Form form);
  Node* labelled(const Syntax& syntax, Place place);
  const Label* find_label(Text name) const;
  const Label* jump_label(const Syntax& jump);
  Node* break_statement(const Syntax& syntax);
  Node* continue_statement(const Syntax& syntax);

  // lower_modules.cpp
  void require_module_item(const Syntax& syntax, Place place);
  Import* make_import(const Syntax& syntax, const Syntax& specifier, const std::vector<ImportedName*>& names);
  ImportedName* imported_name(const Syntax& syntax, Text name, const Syntax* local);
  Text module_name(const Syntax& syntax);
  Node* import_statement(const Syntax& syntax);
  Node* export_statement(const Syntax& syntax);
  Node* export_list(const Syntax& syntax);
  void add_export(Text name, Span span);

  Tokens& m_tokens;
  Tree& m_tree;
  ScopeBuilder& m_scopes;
  Goal m_goal = Goal::Script;
  Context m_context;
  std::vector<Label> m_labels;
  std::unordered_set<Text> m_exports;
};

}  // namespace tickorder::analyzer
