#include "model/loop/snippet.h"

namespace tickorder::loop {

const analyzer::Program& Snippet::program(analyzer::Goal goal) const {
  auto& program = m_programs[static_cast<size_t>(goal)];
  if (!program) {
    program = analyzer::analyze(source, {goal, language == Language::TypeScript, surroundings.prelude.get()});
  }
  return *program;
}

}  // namespace tickorder::loop
