#include "analyzer/syntax/strip_types.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/reading.h"

namespace tickorder::analyzer {
namespace {

bool declares_only_types(const Syntax& syntax) {
  if (syntax.is("export_statement"_r, "expression_statement"_r)) {
    return syntax.child_count == 1 && declares_only_types(syntax.child());
  }
  if (syntax.is("internal_module"_r) && syntax.child_count == 2) {
    for (const Syntax& statement : syntax.child(1)) {
      if (!declares_only_types(statement) && !statement.is("empty_statement"_r)) return false;
    }
    return true;
  }
  return syntax.is("type_alias_declaration"_r, "interface_declaration"_r, "ambient_declaration"_r,
                   "function_signature"_r, "method_signature"_r, "abstract_method_signature"_r, "index_signature"_r);
}

class Stripper {
 public:
  explicit Stripper(const Tokens& tokens) : m_tokens(tokens), m_text(tokens.source->text()) {}

  std::string run(const Syntax& root) {
    visit(root);
    refuse_unread_type_arguments();
    return std::move(m_text);
  }

 private:
  bool is_erased(uint32_t token) const { return m_text[m_tokens[token].span.begin] == ' '; }

  void erase(uint32_t first, uint32_t last) {
    for (uint32_t index = first + 1; index <= last; ++index) {
      const Token& token = m_tokens[index];
      if (token.is("["_t) && token.newline_before && token.opener == m_tokens[first].opener &&
          m_tokens[index - 1].ends_operand) {
        throw Diagnostic{Diagnostic::Kind::Unmodelled, "a [ on the line after a type", m_tokens.site(index),
                         "Put a semicolon before it."};
      }
    }
    // In `a: Set<T>= b` the last token is shared with the code.
    uint32_t end = m_tokens[last].span.end - m_tokens[last].is(">="_t, ">>="_t, ">>>="_t);
    std::fill(m_text.begin() + m_tokens[first].span.begin, m_text.begin() + end, ' ');
  }

  /// Leaves a semicolon, so that its neighbours do not run together.
  void erase_statement(const Syntax& syntax) {
    bool has_comma = m_tokens[syntax.last + 1].is(","_t);
    erase(syntax.first, syntax.last + has_comma);
    m_text[m_tokens[syntax.first].span.begin] = ';';
  }

  [[noreturn]] void unsupported(const Syntax& syntax, std::string_view what) const {
    throw Diagnostic{Diagnostic::Kind::Syntax, fmt::format("TypeScript {} is not supported in strip-only mode", what),
                     m_tokens.site(syntax.first), "Node only erases types. Write this in plain JavaScript."};
  }

  [[noreturn]] void refuse_angle_bracket(uint32_t token) const {
    throw Diagnostic{Diagnostic::Kind::Unmodelled, "a < that could either compare or start type arguments",
                     m_tokens.site(token), "Remove the type arguments, or put the comparison in parentheses."};
  }

  /// `type X` among imported or exported names, or after `import` or `export`.
  bool is_type_marker(uint32_t token, const Syntax& owner) const {
    return m_tokens.text(token) == "type" && owner.child_count > 0 && owner.child().first > token;
  }

  bool has_modifier(const Syntax& member, std::string_view modifier) const {
    for (uint32_t token = member.first; token < name_of(member).first; ++token) {
      if (m_tokens.text(token) == modifier) return true;
    }
    return false;
  }

  static const Syntax& name_of(const Syntax& member) {
    uint32_t index = 0;
    while (member.child(index).is("accessibility_modifier"_r, "override_modifier"_r)) ++index;
    return member.child(index);
  }

  /// The `?` or `!` after a name.
  void erase_mark_after(const Syntax& name) {
    if (m_tokens[name.last + 1].is("?"_t, "!"_t)) erase(name.last + 1, name.last + 1);
  }

  void strip_suffix(const Syntax& syntax) {
    visit(syntax.child());
    erase(syntax.child().last + 1, syntax.last);
    // Nothing can call or index `a as T`, so the statement ends there.
    const Token& next = m_tokens[syntax.last + 1];
    if (!syntax.is("non_null_expression"_r) && (next.is("("_t, "["_t) || next.starts_template())) {
      m_text[m_tokens[syntax.last].span.begin] = ';';
    }
  }

  void strip_member(const Syntax& member) {
    const Syntax& name = name_of(member);
    for (uint32_t token = member.first; token < name.first; ++token) {
      if (m_tokens[token].is("<name>"_t) && m_tokens.text(token) != "accessor") erase(token, token);
    }
    // What comes before may be a field without a semicolon.
    if (is_erased(member.first)) m_text[m_tokens[member.first].span.begin] = ';';
    erase_mark_after(name);
  }

  /// Whether it is gone as a whole.
  bool strip_parameter(const Syntax& parameter) {
    const Syntax& name = name_of(parameter);
    if (name.first != parameter.first) unsupported(parameter, "parameter property");
    erase_mark_after(name);
    if (name.is("this"_r)) erase(parameter.first, parameter.last + m_tokens[parameter.last + 1].is(","_t));
    return name.is("this"_r);
  }

  /// Erases what belongs to `syntax` itself. Returns whether nothing is left of it.
  bool strip(const Syntax& syntax) {
    switch (syntax.rule) {
      case "type_arguments"_r:
        if (m_tokens[syntax.last + 1].is("+"_t, "-"_t, "["_t) && !m_tokens[syntax.last + 1].newline_before) {
          refuse_angle_bracket(syntax.first);
        }
        [[fallthrough]];
      case "type_annotation"_r:
      case "asserts_annotation"_r:
      case "type_predicate_annotation"_r:
      case "type_parameters"_r:
      case "implements_clause"_r: erase(syntax.first, syntax.last); return true;
      case "as_expression"_r:
      case "satisfies_expression"_r:
      case "non_null_expression"_r: strip_suffix(syntax); return true;
      case "import_specifier"_r:
      case "export_specifier"_r:
        if (!is_type_marker(syntax.first, syntax)) return false;
        erase(syntax.first, syntax.last + m_tokens[syntax.last + 1].is(","_t));
        return true;
      case "required_parameter"_r:
      case "optional_parameter"_r: return strip_parameter(syntax);
      case "variable_declarator"_r: erase_mark_after(syntax.child()); return false;
      case "method_definition"_r:
      case "public_field_definition"_r: strip_member(syntax); return false;
      case "abstract_class_declaration"_r: erase(syntax.first, syntax.first); return false;
      case "enum_declaration"_r: unsupported(syntax, "enum");
      case "internal_module"_r:
      case "module"_r: unsupported(syntax, "namespace declaration");
      case "import_alias"_r:
      case "import_require_clause"_r: unsupported(syntax, "import equals declaration");
      case "type_assertion"_r: unsupported(syntax, "angle-bracket type assertion");
      case "export_statement"_r:
        if (m_tokens[syntax.first + 1].is("="_t)) unsupported(syntax, "export assignment");
        return false;
      default: return false;
    }
  }

  bool is_type_statement(const Syntax& syntax) const {
    if (syntax.is("public_field_definition"_r))
      return has_modifier(syntax, "declare") || has_modifier(syntax, "abstract");
    if (syntax.is("import_statement"_r, "export_statement"_r) && is_type_marker(syntax.first + 1, syntax)) return true;
    return declares_only_types(syntax);
  }

  void visit(const Syntax& syntax) {
    if (is_type_statement(syntax)) return erase_statement(syntax);
    if (strip(syntax)) return;
    for (const Syntax& child : syntax) visit(child);
    // A statement that ended in a type must not run on into the next line.
    bool needs_end =
        syntax.is("expression_statement"_r, "lexical_declaration"_r, "variable_declaration"_r, "return_statement"_r,
                  "throw_statement"_r, "export_statement"_r, "public_field_definition"_r);
    if (needs_end && is_erased(syntax.last) && !m_tokens[syntax.last + 1].is(";"_t)) {
      m_text[m_tokens[syntax.last].span.begin] = ';';
    }
  }

  /// TypeScript reads `f<A | B>(x)` as a call wherever it can. The grammar sometimes prefers two comparisons.
  void refuse_unread_type_arguments() const {
    std::vector<uint32_t> open_angle(m_tokens.list.size());  // By bracket: a `<` with only type-like tokens since.
    for (uint32_t index = 1; index < m_tokens.end_index(); ++index) {
      const Token& token = m_tokens[index];
      const Token& next = m_tokens[index + 1];
      uint32_t& angle = open_angle[token.opener];
      if (is_erased(index)) continue;
      if (angle && token.is(">"_t, ">>"_t, ">>>"_t) && (next.is("("_t) || next.starts_template()))
        refuse_angle_bracket(angle);
      bool is_type_like = token.is("<name>"_t, "<string>"_t, "<number>"_t, "null"_t, "void"_t, "true"_t, "false"_t,
                                   "typeof"_t, "."_t, ","_t, "|"_t, "&"_t, "["_t, "{"_t, "("_t, "=>"_t);
      angle = token.is("<"_t) ? index : is_type_like ? angle : 0;
    }
  }

  const Tokens& m_tokens;
  std::string m_text;
};

}  // namespace

std::string strip_types(const Source& source) {
  Reading reading(source, source.text(), Language::TypeScript);
  return Stripper(reading.tokens()).run(reading.root());
}

}  // namespace tickorder::analyzer
