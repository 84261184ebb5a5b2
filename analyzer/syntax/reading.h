#pragma once

#include <cstdint>
#include <string_view>

#include "analyzer/syntax/concrete_tree.h"
#include "analyzer/syntax/token.h"

namespace tickorder::analyzer {

/// A source's tokens, and a tree that the grammar gives for them once what it rejects wrongly is repaired.
class Reading {
 public:
  /// `text` is as for tokenize(). Throws a Diagnostic.
  Reading(const Source& source, std::string_view text, Language language);

  Tokens& tokens() { return m_tokens; }
  const Tokens& tokens() const { return m_tokens; }
  const Syntax& root() const { return m_tree.nodes.front(); }

  /// Brings the tree up to date after a repair was marked on a token.
  void read_again();

 private:
  ConcreteTree reparse();
  void repair_errors();
  bool try_using_declaration(uint32_t offending_token);
  bool try_earlier_operator_as_name(uint32_t offending_token);
  bool try_repair(uint32_t token, bool Token::*repair);

  Tokens m_tokens;
  Language m_language;
  ConcreteTree m_tree;
  uint32_t m_rereads = 0;
};

}  // namespace tickorder::analyzer
