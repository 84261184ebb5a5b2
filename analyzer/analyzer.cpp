#include "analyzer/analyzer.h"

#include <utility>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/program.h"
#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/parse.h"

namespace tickorder::analyzer {

std::shared_ptr<const Program> analyze(const Source& source, const Options& options) {
  auto tree = std::make_shared<Tree>(parse(source, options));
  auto program = std::make_shared<Program>();
  program->source = &source;
  program->goal = tree->goal;
  program->has_top_level_await = tree->main->is_async;
  program->features = tree->features;
  for (const FreeName& name : tree->free_names) {
    program->free_names.push_back({to_utf8(name.name), name.first_use, name.only_in_typeof});
  }
  for (const Import* declaration : tree->imports) {
    program->imports.push_back({to_utf8(declaration->specifier->value), {&source, declaration->span}});
  }
  for (const auto& [literal, site] : tree->regexps) {
    program->regexps.push_back({std::u16string(literal->pattern), std::u16string(literal->flags), site});
  }
  compile(*tree, *program);
  program->tree = std::move(tree);
  return program;
}

}  // namespace tickorder::analyzer
