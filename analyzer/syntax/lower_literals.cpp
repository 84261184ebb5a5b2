#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analyzer/syntax/characters.h"
#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/lowering.h"

namespace tickorder::analyzer {
namespace {

std::string legacy_escape_error(char digit, std::string_view place) {
  return fmt::format("{} are not allowed in {}", digit < '8' ? "Octal escape sequences" : "\\8 and \\9", place);
}

bool are_valid_flags(std::string_view flags) {
  auto has = [&](char flag) { return flags.find(flag) != std::string_view::npos; };
  std::string_view known = "dgimsuvy";
  return std::count_if(known.begin(), known.end(), has) == std::ssize(flags) && !(has('u') && has('v'));
}

Property::Kind property_kind_of(const Function& method) {
  if (method.function_kind == FunctionKind::Getter) return Property::Kind::Getter;
  return method.function_kind == FunctionKind::Setter ? Property::Kind::Setter : Property::Kind::Method;
}

}  // namespace

Node* Lowering::number(const Syntax& syntax) {
  std::string text(m_tokens.text(syntax.first));
  if (std::erase(text, '_') > 0) note(Feature::NumericSeparator, span(syntax));
  if (text.back() == 'n') {
    auto* node = make<BigInt>(syntax);
    node->radix = text[0] == '0' ? radix_of_prefix(text[1]) : 10;
    size_t prefix = node->radix == 10 ? 0 : 2;
    std::span<char> digits = m_tree.arena.copy(text.data() + prefix, text.size() - prefix - 1);
    node->digits = {digits.data(), digits.size()};
    return node;
  }
  if (m_context.is_strict && text[0] == '0' && is_digit(text[1])) {
    bool is_octal = text.find_first_of("89") == std::string::npos;
    fail(syntax,
         fmt::format("{} are not allowed in strict mode", is_octal ? "Octal literals" : "Decimals with leading zeros"));
  }
  auto* node = make<Number>(syntax);
  node->value = number_value(text);
  return node;
}

String* Lowering::string(const Syntax& syntax) {
  std::string_view text = m_tokens.text(syntax.first);
  Cooked cooked = cook(m_tree.arena, text.substr(1, text.size() - 2));
  if (!cooked.error.empty()) fail(syntax, std::string(cooked.error));
  if (cooked.legacy_digit && m_context.is_strict) fail(syntax, legacy_escape_error(cooked.legacy_digit, "strict mode"));
  auto* node = make<String>(syntax);
  node->value = cooked.text;
  return node;
}

Node* Lowering::regexp(const Syntax& syntax) {
  std::string_view text = m_tokens.text(syntax.first);
  size_t closing_slash = text.rfind('/');
  std::string_view flags = text.substr(closing_slash + 1);
  if (!are_valid_flags(flags)) fail(syntax, "Invalid regular expression flags");
  if (flags.find('d') != std::string_view::npos) note(Feature::RegExpIndicesFlag, span(syntax));
  if (flags.find('v') != std::string_view::npos) note(Feature::RegExpSetsFlag, span(syntax));
  auto* node = make<RegExp>(syntax);
  node->pattern = raw_text(m_tree.arena, text.substr(1, closing_slash - 1));
  node->flags = raw_text(m_tree.arena, flags);
  m_tree.regexps.emplace_back(node, site(syntax));
  return node;
}

TemplatePiece* Lowering::template_piece(uint32_t token, bool is_tagged) {
  std::string_view text = m_tokens.text(token).substr(1);
  text.remove_suffix(text.ends_with('`') ? 1 : 2);
  Cooked cooked = cook(m_tree.arena, text);
  std::string error =
      cooked.legacy_digit ? legacy_escape_error(cooked.legacy_digit, "template strings") : std::string(cooked.error);
  if (!error.empty() && !is_tagged) fail(m_tokens[token].span, error);
  auto* piece = m_tree.arena.make<TemplatePiece>();
  *piece = {cooked.text, raw_text(m_tree.arena, text), error.empty()};
  return piece;
}

Template* Lowering::template_literal(const Syntax& syntax, bool is_tagged) {
  auto* node = make<Template>(syntax);
  std::vector<TemplatePiece*> pieces{template_piece(syntax.first, is_tagged)};
  node->expressions = map(syntax, [&](const Syntax& substitution) {
    Node* value = expression(substitution.child());
    pieces.push_back(template_piece(substitution.last, is_tagged));
    return value;
  });
  node->pieces = list(pieces);
  return node;
}

std::vector<const Syntax*> Lowering::elements_with_holes(const Syntax& syntax) const {
  std::vector<const Syntax*> elements;
  elements.reserve(syntax.child_count);
  uint32_t next_token = syntax.first + 1;
  for (const Syntax& child : syntax) {
    elements.resize(elements.size() + (child.first - next_token));
    elements.push_back(&child);
    next_token = child.last + 2;
  }
  if (next_token < syntax.last) elements.resize(elements.size() + (syntax.last - next_token));
  return elements;
}

Node* Lowering::array(const Syntax& syntax) {
  std::vector<Node*> elements;
  for (const Syntax* child : elements_with_holes(syntax)) elements.push_back(child ? element(*child) : nullptr);
  auto* node = make<Array>(syntax);
  node->elements = list(elements);
  return node;
}

Node* Lowering::object(const Syntax& syntax) {
  reject_stray_commas(syntax);
  auto* node = make<Object>(syntax);
  bool has_prototype = false;
  node->properties = map(syntax, [&](const Syntax& child) {
    Property* result = property(child);
    if (result->kind == Property::Kind::Prototype && std::exchange(has_prototype, true)) {
      fail(child.child(), "Duplicate __proto__ fields are not allowed in object literals");
    }
    return result;
  });
  return node;
}

Property* Lowering::property(const Syntax& syntax) {
  auto* result = m_tree.arena.make<Property>();
  result->span = span(syntax);
  switch (syntax.rule) {
    case "spread_element"_r:
      result->kind = Property::Kind::Spread;
      result->value = expression(syntax.child());
      break;
    case "method_definition"_r:
      result->key = public_key(syntax.child());
      result->value = method(syntax, syntax.first, FunctionKind::Method);
      result->kind = property_kind_of(result->value->as<Function>());
      break;
    case "pair"_r:
      result->key = public_key(syntax.child());
      result->value = expression(syntax.child(1));
      if (result->key.is_named(u"__proto__")) result->kind = Property::Kind::Prototype;
      break;
    default: result->key = key(syntax); result->value = reference(syntax, ScopeBuilder::Use::Read);
  }
  return result;
}

Key Lowering::key(const Syntax& syntax) {
  switch (syntax.rule) {
    case "computed_property_name"_r: return {expression(syntax.child()), true};
    case "string"_r: return {string(syntax)};
    case "number"_r: {
      Node* node = number(syntax);
      if (node->is<BigInt>()) note(Feature::BigIntKey, node->span);
      return {node};
    }
    case "private_property_identifier"_r: {
      auto* node = make<PrivateName>(syntax);
      node->name = word(syntax.first);
      m_scopes.use(*node);
      return {node};
    }
    default: {
      if (!m_tokens[syntax.first].is_word()) unexpected(syntax.first);
      auto* node = make<String>(syntax);
      node->value = word(syntax.first);
      return {node};
    }
  }
}

Key Lowering::public_key(const Syntax& syntax) {
  if (syntax.is("private_property_identifier"_r)) unexpected(syntax.first);
  return key(syntax);
}

}  // namespace tickorder::analyzer
