#include "analyzer/bytecode/code.h"

#include <algorithm>

namespace tickorder::analyzer {

const Place& Code::place_at(const Instruction* pc) const {
  auto after = std::upper_bound(places.begin(), places.end(), index_of(pc),
                                [](uint32_t index, const Place& place) { return index < place.pc; });
  return *(after - 1);
}

const Handler* Code::handler_at(const Instruction* pc) const {
  uint32_t index = index_of(pc);
  // Handlers are added as they end, so they are sorted by their ends.
  auto handler = std::upper_bound(handlers.begin(), handlers.end(), index,
                                  [](uint32_t at, const Handler& candidate) { return at < candidate.end; });
  while (handler != handlers.end() && handler->begin > index) ++handler;
  return handler == handlers.end() ? nullptr : &*handler;
}

bool CountedLoop::has_irregular_counter() const {
  return std::any_of(counters.begin(), counters.end(), [](const Counter& counter) { return counter.is_irregular; });
}

}  // namespace tickorder::analyzer
