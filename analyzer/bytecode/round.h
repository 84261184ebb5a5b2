#pragma once

#include <optional>
#include <vector>

#include "analyzer/bytecode/idle_loops.h"

namespace tickorder::analyzer {

/// What an expression without effects depends on.
struct Inputs {
  std::vector<const Identifier*> variables;
  /// The names of the properties read, with an empty one for a computed key.
  std::vector<Text> properties;
  bool reads_clock = false;
  bool is_random = false;
  /// Part of it is evaluated only sometimes.
  bool has_branches = false;
  /// How many of its parts decide something.
  int comparisons = 0;
  /// Of Math's functions, and of the snippet's own.
  int calls = 0;
  int helper_calls = 0;

  bool reads(const Identifier& variable) const;
};

/// One thing that a round of a loop does.
struct Action {
  enum class Kind : uint8_t {
    Test,        ///< `value` decides whether the loop goes on.
    Compute,     ///< `value` is thrown away, or stored in `target`.
    Accumulate,  ///< `target` changes by `step` or, if there is one, by way of `value`.
  };

  Kind kind;
  const Identifier* target = nullptr;
  const Node* value = nullptr;
  double step = 0;
  /// It is `target += value`.
  bool adds = false;
  Inputs inputs;
};

/// What a round does, in order from the loop's test. Nothing if it may have any other effect.
std::optional<std::vector<Action>> actions_of(const Loop& loop, const ClockReaders& clock_readers);

bool same_variable(const Identifier& a, const Identifier& b);

}  // namespace tickorder::analyzer
