#include "analyzer/syntax/parse.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <optional>
#include <string>

#include "analyzer/diagnostic.h"
#include "analyzer/program.h"
#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/reading.h"
#include "analyzer/syntax/strip_types.h"

namespace tickorder::analyzer {

/// For TypeScript: the text of the source and of the prelude, with their types blanked.
using Stripped = std::list<std::pair<const Source*, std::string>>;

struct Readings {
  Stripped stripped;
  std::optional<Reading> prelude;
  std::optional<Reading> main;
};

namespace {

Reading read(const Source& source, bool typescript, Stripped& stripped) {
  if (source.text().size() > kMaxSourceBytes) {
    throw Diagnostic{
        Diagnostic::Kind::Limit, fmt::format("the source is larger than {} MiB", kMaxSourceBytes >> 20), {&source, {}}};
  }
  if (!typescript) return {source, source.text(), Language::JavaScript};
  return {source, stripped.emplace_back(&source, strip_types(source)).second, Language::JavaScript};
}

/// The readings are copies, since a repair that is right for one goal can be wrong for another.
Tree lower(Reading main, std::optional<Reading> prelude, Goal goal) {
  while (true) {
    Tree tree{.goal = goal};
    ScopeBuilder scopes(tree);
    Reading* current = &main;
    try {
      if (prelude) {
        current = &*prelude;
        Goal prelude_goal = goal == Goal::Script ? Goal::Script : Goal::CommonJs;
        Lowering(prelude->tokens(), tree, scopes).top_level(prelude->root(), prelude_goal, tree.prelude);
        scopes.continue_inside(*tree.prelude);
        current = &main;
      }
      Lowering(main.tokens(), tree, scopes).top_level(main.root(), goal, tree.main);
      scopes.resolve();
      return tree;
    } catch (const Misread&) {
      current->read_again();
    }
  }
}

bool has_module_syntax(const Reading& reading) {
  const std::vector<Token>& tokens = reading.tokens().list;
  auto is_import_meta = [](const Token& a, const Token& b) { return a.is("import"_t) && b.is("."_t); };
  for (const Syntax& statement : reading.root()) {
    if (statement.is("import_statement"_r, "export_statement"_r)) return true;
  }
  return std::adjacent_find(tokens.begin(), tokens.end(), is_import_meta) != tokens.end();
}

/// As Node does: CommonJS if it can be, or else a module.
Tree detect(const Reading& main, const std::optional<Reading>& prelude) {
  if (has_module_syntax(main)) return lower(main, prelude, Goal::Module);
  try {
    return lower(main, prelude, Goal::CommonJs);
  } catch (const Diagnostic& as_commonjs) {
    if (as_commonjs.is_refusal()) throw;
    try {
      return lower(main, prelude, Goal::Module);
    } catch (const Diagnostic& as_module) {
      // The reading that got further is the one that the author meant.
      if (as_module.is_refusal() || as_module.site.span.begin > as_commonjs.site.span.begin) throw;
    }
    throw;
  }
}

std::shared_ptr<const Readings> read_all(const Source& source, const Options& options) {
  auto readings = std::make_shared<Readings>();
  if (options.prelude) readings->prelude = read(*options.prelude, options.typescript, readings->stripped);
  readings->main = read(source, options.typescript, readings->stripped);
  return readings;
}

Tree parse_as(const Source& source, const Options& options) {
  auto readings = options.earlier ? options.earlier->tree->readings : read_all(source, options);
  Tree tree = options.goal == Goal::Detect ? detect(*readings->main, readings->prelude)
                                           : lower(*readings->main, readings->prelude, options.goal);
  tree.readings = std::move(readings);
  if (options.typescript) tree.features.push_back({Feature::TypeAnnotations, {&source, {}}});
  return tree;
}

bool is_valid_typescript(const Source& source, Options options) {
  options.typescript = true;
  options.earlier = nullptr;
  try {
    parse_as(source, options);
    return true;
  } catch (const Diagnostic& error) {
    return error.message.ends_with("strip-only mode");
  }
}

}  // namespace

std::string_view Tree::text_as_run(const Site& site) const {
  for (const auto& [source, text] : readings->stripped) {
    if (source == site.source) return std::string_view(text).substr(site.span.begin, site.text().size());
  }
  return site.text();
}

Tree parse(const Source& source, const Options& options) {
  try {
    return parse_as(source, options);
  } catch (Diagnostic& error) {
    if (!error.is_refusal() && !options.typescript && is_valid_typescript(source, options)) {
      error.hint = "This is TypeScript. Save it as a .ts file, or label its fence ts, to have the types stripped.";
    }
    throw;
  }
}

}  // namespace tickorder::analyzer
