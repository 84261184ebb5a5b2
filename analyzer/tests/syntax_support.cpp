#include "analyzer/tests/syntax_support.h"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <ostream>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/parse.h"
#include "analyzer/tests/tree_text.h"

namespace tickorder::analyzer {

std::string outcome(std::string_view code, const Options& options) {
  Source source("test.js", std::string(code));
  try {
    return tree_text(*parse(source, options).main);
  } catch (const Diagnostic& error) {
    const char* kind = error.kind == Diagnostic::Kind::Limit ? "limit" : error.is_refusal() ? "refused" : "error";
    Position position = error.site.position();
    return fmt::format("{} {}:{} {}{}{}", kind, position.line, position.column, error.message,
                       error.hint.empty() ? "" : " | ", error.hint);
  }
}

void check_examples(std::initializer_list<Example> examples, const Options& options) {
  for (const Example& example : examples) {
    CAPTURE(example.code);
    CHECK(outcome(example.code, options) == example.outcome);
  }
}

}  // namespace tickorder::analyzer
