#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tickorder {

enum class Runtime : uint8_t { Node10, Node12, Node18, Node20, Node22, Node24, Node26, Browser };

inline constexpr Runtime kNewestNode = Runtime::Node26;
inline constexpr std::array kAllRuntimes = {Runtime::Node10, Runtime::Node12, Runtime::Node18, Runtime::Node20,
                                            Runtime::Node22, Runtime::Node24, Runtime::Node26, Runtime::Browser};

/// The name that --runtime takes: "node24".
std::string_view runtime_id(Runtime runtime);
/// The name in prose: "Node 24".
std::string_view runtime_title(Runtime runtime);
/// The release that was measured: "24.24.0".
std::string_view runtime_release(Runtime runtime);
std::optional<Runtime> parse_runtime(std::string_view id);

struct RuntimeSet {
  uint8_t bits = 0;

  constexpr bool contains(Runtime runtime) const { return (bits >> static_cast<int>(runtime) & 1) != 0; }
  constexpr RuntimeSet operator|(RuntimeSet other) const { return {static_cast<uint8_t>(bits | other.bits)}; }
  constexpr RuntimeSet operator&(RuntimeSet other) const { return {static_cast<uint8_t>(bits & other.bits)}; }
  constexpr RuntimeSet operator~() const { return {static_cast<uint8_t>(~bits)}; }
  bool operator==(const RuntimeSet&) const = default;
};

constexpr RuntimeSet between(Runtime first, Runtime last) {
  return {static_cast<uint8_t>((2 << static_cast<int>(last)) - (1 << static_cast<int>(first)))};
}
constexpr RuntimeSet only(Runtime runtime) { return between(runtime, runtime); }
constexpr RuntimeSet up_to(Runtime last) { return between(Runtime::Node10, last); }
/// Includes the browser, whose engine is at least as new as any Node's.
constexpr RuntimeSet since(Runtime first) { return between(first, Runtime::Browser); }

inline constexpr RuntimeSet kMaintainedNodes = between(Runtime::Node22, kNewestNode);

/// A behaviour that only some runtimes have. All of them are in differences.h.
struct Difference {
  RuntimeSet runtimes;
  /// The id of the rule that explains it.
  std::string_view rule;
  /// What those runtimes do, as a clause: "microtasks run between two timers".
  std::string_view behaviour;
};

/// Finds which difference matters, by making a runtime behave like `other` in one of them at a time.
struct Experiment {
  Runtime other;
  /// The differences on which the two have disagreed so far, in the order met.
  std::vector<Difference> partings;
  /// Which of them to answer as `other` would.
  std::optional<size_t> flipped;
};

/// The runtime of one run. It notes what the run asked, so that we know which other runtimes must behave alike.
class Dialect {
 public:
  explicit Dialect(Runtime runtime, Experiment* experiment = nullptr) : m_runtime(runtime), m_experiment(experiment) {}

  /// Ask only where the answer changes what happens: each question costs a run on the runtimes that disagree.
  bool has(const Difference& difference) {
    bool holds = difference.runtimes.contains(m_runtime);
    RuntimeSet alike = holds ? difference.runtimes : ~difference.runtimes;
    return (m_alike & alike) == m_alike ? holds : holds != part_from(~alike, difference);
  }
  /// For a snippet that reads the version itself: no other runtime is then sure to behave alike.
  Runtime identify();

  Runtime runtime() const { return m_runtime; }
  /// The runtimes that would have answered every question so far in the same way.
  RuntimeSet alike() const { return m_alike; }

 private:
  /// Returns whether the experiment flips the answer.
  bool part_from(RuntimeSet others, const Difference& difference);

  Runtime m_runtime;
  Experiment* m_experiment;
  RuntimeSet m_alike = ~RuntimeSet{};
};

}  // namespace tickorder
