#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

#include "analyzer/syntax/outline.h"
#include "analyzer/syntax/token.h"
#include "analyzer/syntax/vocabulary.h"

/// The only door to tree-sitter.
namespace tickorder::analyzer {

// clang-format off
/// The grammars' names for the nodes that we tell apart.
inline constexpr std::string_view kRuleNames[] = {
    "identifier", "property_identifier", "private_property_identifier", "shorthand_property_identifier",
    "shorthand_property_identifier_pattern", "this", "super", "null", "true", "false", "number", "string", "regex", "import",
    "template_string", "meta_property", "array", "object", "pair", "computed_property_name", "spread_element",
    "parenthesized_expression", "member_expression", "subscript_expression", "call_expression", "new_expression",
    "await_expression", "yield_expression", "unary_expression", "update_expression", "binary_expression",
    "ternary_expression", "assignment_expression", "augmented_assignment_expression", "sequence_expression",
    "array_pattern", "object_pattern", "pair_pattern", "rest_pattern", "assignment_pattern", "object_assignment_pattern",
    "arrow_function", "function_expression", "generator_function", "function_declaration",
    "generator_function_declaration", "formal_parameters", "method_definition", "class", "class_declaration",
    "class_heritage", "field_definition", "class_static_block",
    "expression_statement", "statement_block", "empty_statement", "debugger_statement", "variable_declaration",
    "lexical_declaration", "variable_declarator", "if_statement", "switch_statement", "switch_case", "for_statement", "for_in_statement",
    "while_statement", "do_statement", "try_statement", "catch_clause", "with_statement", "break_statement",
    "continue_statement", "return_statement", "throw_statement", "labeled_statement",
    "import_statement", "import_clause", "import_attribute", "namespace_import", "named_imports", "import_specifier",
    "export_statement", "export_clause", "export_specifier", "namespace_export",
    // TypeScript.
    "type_annotation", "asserts_annotation", "type_predicate_annotation", "type_arguments", "type_parameters",
    "type_assertion", "as_expression", "satisfies_expression", "non_null_expression", "implements_clause",
    "required_parameter", "optional_parameter", "accessibility_modifier", "override_modifier", "public_field_definition",
    "method_signature", "abstract_method_signature", "index_signature", "function_signature", "abstract_class_declaration",
    "type_alias_declaration", "interface_declaration", "ambient_declaration", "enum_declaration", "internal_module",
    "module", "import_alias", "import_require_clause",
};
// clang-format on

/// An index into kRuleNames, or its size for any other rule.
using Rule = uint8_t;

template <Spelling Name>
constexpr Rule operator""_r() {
  constexpr Rule kRule = index_in(kRuleNames, Name.view());
  static_assert(kRule < std::size(kRuleNames));
  return kRule;
}

/// A named node of tree-sitter's tree. Its descendants follow it in memory. Keywords and punctuation have no node:
/// they are read from the tokens.
struct Syntax {
  class Iterator {
   public:
    explicit Iterator(const Syntax* node) : m_node(node) {}
    const Syntax& operator*() const { return *m_node; }
    void operator++() { m_node += m_node->size; }
    bool operator==(const Iterator&) const = default;

   private:
    const Syntax* m_node;
  };

  Rule rule = 0;
  /// Its first and last tokens.
  uint32_t first = 0;
  uint32_t last = 0;
  /// Counts itself and its descendants.
  uint32_t size = 1;
  uint32_t child_count = 0;

  template <typename... Rules>
  bool is(Rules... rules) const {
    return ((rule == rules) || ...);
  }
  Iterator begin() const { return Iterator(this + 1); }
  Iterator end() const { return Iterator(this + size); }
  const Syntax& child(uint32_t index = 0) const {
    Iterator child = begin();
    while (index-- > 0) ++child;
    return *child;
  }
  const Syntax& last_child() const { return child(child_count - 1); }
  const Syntax* optional_child(uint32_t index = 0) const { return index < child_count ? &child(index) : nullptr; }
};

struct ConcreteTree {
  /// The root comes first. Empty if the grammar rejects the tokens.
  std::vector<Syntax> nodes;
  /// The first token that nothing valid can continue with, if the grammar rejects them.
  uint32_t offending_token = 0;
};

/// Parses the outline of `tokens`. Throws a refusal if it is too deep, or if a `/` was guessed wrongly.
ConcreteTree parse_outline(const Tokens& tokens, Language language);

}  // namespace tickorder::analyzer
