// Reads lines of "GOAL PATH" and says for each whether the file is accepted. GOAL is script, commonjs, module, detect
// or typescript.

#include <fmt/core.h>

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/parse.h"

namespace {

using namespace tickorder;
using analyzer::Goal;

analyzer::Options options_for(const std::string& goal) {
  if (goal == "script") return {Goal::Script};
  if (goal == "commonjs") return {Goal::CommonJs};
  if (goal == "module") return {Goal::Module};
  return {Goal::Detect, goal == "typescript"};
}

}  // namespace

int main() {
  for (std::string goal, path; std::cin >> goal >> std::ws && std::getline(std::cin, path);) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    Source source(path, text.str());
    try {
      analyzer::parse(source, options_for(goal));
      fmt::print("accepted\n");
    } catch (const Diagnostic& error) {
      Position position = error.site.position();
      fmt::print("{} {}:{} {}\n", error.is_refusal() ? "refused" : "rejected", position.line, position.column,
                 error.message);
    }
  }
}
