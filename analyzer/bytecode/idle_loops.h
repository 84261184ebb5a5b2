#pragma once

#include <vector>

#include "analyzer/bytecode/code.h"
#include "analyzer/syntax/ast.h"

/// Finds the loops that only pass time, so that they can be taken in one step.
namespace tickorder::analyzer {

/// A `for`, `while` or `do` loop. `test` and `update` may be null.
struct Loop {
  const Node* node = nullptr;
  const Node* test = nullptr;
  const Node* update = nullptr;
  const Node* body = nullptr;
};

/// Knows which expressions read a clock and do nothing else, and the small functions through which a loop may do so.
class ClockReaders {
 public:
  explicit ClockReaders(uint32_t binding_count) : m_values(binding_count) {}

  /// Notes the helpers, such as `const now = () => Date.now()`, that these declare.
  void learn(List<Node> statements);
  void learn(const FunctionDeclaration& declaration);
  bool reads_clock(const Node& node) const;
  /// The function that `callee` always names, if all it does is return an expression or nothing.
  const Function* helper_named(const Node& callee) const;

 private:
  void learn(const Identifier& name, const Node& value);

  const Node* value_of(const Node& name) const;

  /// By Binding::id: what a variable that never changes was declared with.
  std::vector<const Node*> m_values;
};

/// Null for a helper with an empty body.
const Node* result_of(const Function& helper);

struct IdleLoop {
  enum class Kind : uint8_t {
    None,
    Counted,   ///< It ends when a counter reaches a bound.
    Endless,   ///< Nothing that it changes can end it.
    BusyWait,  ///< It ends when the clock says so.
  };

  Kind kind = Kind::None;
  Span span;
  /// The variables that carry a value from round to round. Each has an entry in `counted.counters`.
  std::vector<const Identifier*> accumulators;
  CountedLoop counted;
  /// What a Counted loop compares its first accumulator with. Null stands for zero.
  const Node* bound = nullptr;
  /// A BusyWait's first round changes nothing and has no other way out, so that even it need not be run.
  bool waits_at_once = false;
};

IdleLoop classify(const Loop& loop, const ClockReaders& clock_readers);

}  // namespace tickorder::analyzer
