#include "model/runtimes/runtime.h"

#include <algorithm>

namespace tickorder {
namespace {

struct Names {
  std::string_view id, title, release;
};

constexpr std::array<Names, kAllRuntimes.size()> kNames = {{
    {"node10", "Node 10", "10.24.1"},
    {"node12", "Node 12", "12.22.12"},
    {"node18", "Node 18", "18.20.8"},
    {"node20", "Node 20", "20.20.2"},
    {"node22", "Node 22", "22.24.0"},
    {"node24", "Node 24", "24.24.0"},
    {"node26", "Node 26", "26.15.1"},
    {"browser", "the browser", "156"},
}};

const Names& names_of(Runtime runtime) { return kNames[static_cast<size_t>(runtime)]; }

}  // namespace

std::string_view runtime_id(Runtime runtime) { return names_of(runtime).id; }
std::string_view runtime_title(Runtime runtime) { return names_of(runtime).title; }
std::string_view runtime_release(Runtime runtime) { return names_of(runtime).release; }

std::optional<Runtime> parse_runtime(std::string_view id) {
  if (id == "node") return kNewestNode;
  for (Runtime runtime : kAllRuntimes) {
    if (runtime_id(runtime) == id) return runtime;
  }
  return std::nullopt;
}

Runtime Dialect::identify() {
  part_from(~only(m_runtime), {only(m_runtime), "api-availability", "the snippet can read which version it runs on"});
  return m_runtime;
}

bool Dialect::part_from(RuntimeSet others, const Difference& difference) {
  if (m_experiment) {
    if (!others.contains(m_experiment->other)) return false;
    std::vector<Difference>& partings = m_experiment->partings;
    size_t index = std::ranges::find(partings, difference.behaviour, &Difference::behaviour) - partings.begin();
    if (index == partings.size()) partings.push_back(difference);
    return index == m_experiment->flipped;
  }
  m_alike = m_alike & ~others;
  return false;
}

}  // namespace tickorder
