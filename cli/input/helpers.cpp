#include "cli/input/helpers.h"

#include <algorithm>
#include <set>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/parse.h"

namespace tickorder::cli {
namespace {

using Names = std::set<std::u16string>;

/// Whether the statement declares something that no later block declares again.
bool is_helper(const analyzer::Node& statement, const analyzer::Scope& scope, const Names& later) {
  using enum analyzer::NodeKind;
  analyzer::NodeKind kind = statement.kind;
  if (kind != VariableDeclaration && kind != FunctionDeclaration && kind != ClassDeclaration && kind != Import) {
    return false;
  }
  return std::ranges::none_of(scope.bindings, [&](const analyzer::Binding* binding) {
    bool is_declared_here = binding->span.begin >= statement.span.begin && binding->span.begin < statement.span.end;
    return is_declared_here && binding->span.end > 0 && later.contains(std::u16string(binding->name));
  });
}

/// The block's text with every other statement blanked out. Adds the names that it declares to `later`.
std::string helpers_of(const Source& source, bool typescript, Names& later) {
  analyzer::Tree tree = analyzer::parse(source, {.typescript = typescript});
  std::string text = source.text();
  for (const analyzer::Node* statement : tree.main->body) {
    if (is_helper(*statement, *tree.main->body_scope, later)) continue;
    auto begin = text.begin() + statement->span.begin;
    std::replace_if(
        begin, text.begin() + statement->span.end, [](char c) { return c != '\n'; }, ' ');
    *begin = ';';
  }
  for (const analyzer::Binding* binding : tree.main->body_scope->bindings) later.emplace(binding->name);
  return text;
}

}  // namespace

std::shared_ptr<const Source> shared_helpers(const Document& document, size_t index, const Source* prelude) {
  std::string text;
  uint32_t first_line = document.elements[document.blocks[index].element].line;
  Names later;
  for (; index > 0 && document.blocks[index].directives.continues; --index) {
    const Block& block = document.blocks[index - 1];
    const Element& code = document.elements[block.element];
    try {
      std::string helpers = helpers_of(Source("", code.text), block.language == loop::Language::TypeScript, later);
      auto gap = first_line - code.line - std::ranges::count(helpers, '\n');
      text.insert(0, helpers.append(";").append(gap, '\n'));
    } catch (const Diagnostic& fault) {
      throw Diagnostic{fault.kind, fmt::format("{}, in the block at {}:{} that another continues", fault.message,
                                               document.name, code.line)};
    }
    first_line = code.line;
  }
  if (prelude) text += prelude->text();
  return std::make_shared<const Source>(document.name, std::move(text), Position{first_line, 1});
}

}  // namespace tickorder::cli
