#include "model/loop/snippet.h"

#include "analyzer/program.h"

namespace tickorder::loop {

const analyzer::Program& Snippet::program(analyzer::Goal goal) const {
  auto& program = m_programs[static_cast<size_t>(goal)];
  if (program) return *program;
  analyzer::Options options{goal, language == Language::TypeScript, surroundings.prelude.get()};
  for (const auto& other : m_programs) {
    if (other && other->goal == goal) return *(program = other);
    if (other) options.earlier = other.get();
  }
  program = analyzer::analyze(source, options);
  return *program;
}

}  // namespace tickorder::loop
