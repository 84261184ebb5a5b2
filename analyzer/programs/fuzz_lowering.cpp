// Any text is compiled or gets a Diagnostic that points into it.

#include <cstdlib>

#include "analyzer/analyzer.h"
#include "analyzer/diagnostic.h"
#include "analyzer/programs/script_mutator.h"

using namespace tickorder;
using analyzer::Goal;

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  return analyzer::ScriptMutator::mutate(data, size, room, seed, 50);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // The size picks the reading, so that an input is a snippet and nothing else.
  constexpr analyzer::Options kReadings[] = {{Goal::Detect}, {Goal::Script}, {Goal::Module}, {Goal::Detect, true}};
  Source source("input", {data, data + size});
  try {
    analyzer::analyze(source, kReadings[size % std::size(kReadings)]);
  } catch (const Diagnostic& error) {
    Span span = error.site.span;
    if (error.message.empty() || span.begin > span.end || span.end > size) std::abort();
  }
  return 0;
}
