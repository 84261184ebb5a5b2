#include <typeinfo>
#include <unordered_map>

#include "model/loop/limits.h"
#include "model/loop/run.h"

namespace tickorder::loop {
namespace {

/// Relating times costs their number squared.
constexpr size_t kMostTimes = 48;

/// Hashes the heap as a graph, numbering cells in the order that they are met, so that addresses do not count.
class Hasher final : public js::Tracer {
 public:
  Hasher(const js::Vm& vm, size_t most_cells) : m_vm(vm), m_most_cells(most_cells) {}

  using Tracer::visit;
  void visit(const js::Cell* cell) override {
    if (!cell || cell->is_immortal()) return scalar(reinterpret_cast<uintptr_t>(cell));
    if (m_cells.size() > m_most_cells) return;
    auto [entry, is_new] = m_numbers.try_emplace(cell, m_cells.size());
    if (is_new) m_cells.push_back(cell);
    scalar(~entry->second);
  }
  void scalar(uint64_t bits) override {
    __uint128_t product = static_cast<__uint128_t>(m_hash ^ bits) * 0x9E3779B97F4A7C15U;
    m_hash = (static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64)) + 0x2545F4914F6CDD1DU;
  }
  void visit_words(const void* memory, size_t size) override { m_vm.trace_words(*this, memory, size); }

  /// Returns false if some state is out of sight, or there is too much of it.
  bool visit_reachable() {
    for (size_t next = 0; next < m_cells.size(); ++next) {
      const js::Cell& cell = *m_cells[next];
      if (m_cells.size() > m_most_cells || !cell.traces_all_state()) return false;
      scalar(reinterpret_cast<uintptr_t>(&typeid(cell)));
      cell.trace(*this);
    }
    return true;
  }
  size_t cells() const { return m_cells.size(); }
  uint64_t hash() const { return m_hash; }

 private:
  const js::Vm& m_vm;
  size_t m_most_cells;
  std::unordered_map<const js::Cell*, uint64_t> m_numbers;
  std::vector<const js::Cell*> m_cells;
  uint64_t m_hash = 1;
};

}  // namespace

void Run::trace_time(Time time) const {
  if (m_traced_times) m_traced_times->push_back(time);
}

std::optional<uint64_t> Run::fingerprint(size_t most_cells, bool with_times) {
  std::vector<Time> times;
  Hasher hasher(m_vm, most_cells);
  clock();
  m_traced_times = &times;
  m_vm.trace_roots(hasher);
  bool is_whole = hasher.visit_reachable();
  m_traced_times = nullptr;
  spend(hasher.cells() * kStepsPerHashedCell);
  if (!is_whole || (with_times && times.size() > kMostTimes)) return std::nullopt;

  for (const Cost* cost : m_paid) hasher.scalar(reinterpret_cast<uintptr_t>(cost));
  for (const std::string& text : m_unfinished_lines) hasher.scalar(std::hash<std::string>{}(text));
  if (with_times) {
    spend(times.size() * times.size() * kStepsPerComparison);
    m_clock.trace(times, hasher);
  }
  return hasher.hash();
}

}  // namespace tickorder::loop
