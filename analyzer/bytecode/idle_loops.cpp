#include "analyzer/bytecode/idle_loops.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analyzer/bytecode/round.h"

namespace tickorder::analyzer {
namespace {

using Test = CountedLoop::Test;

std::optional<Test> test_of(BinaryOp op, bool is_mirrored) {
  switch (op) {
    case BinaryOp::Less: return is_mirrored ? Test::Greater : Test::Less;
    case BinaryOp::LessEqual: return is_mirrored ? Test::GreaterEqual : Test::LessEqual;
    case BinaryOp::Greater: return is_mirrored ? Test::Less : Test::Greater;
    case BinaryOp::GreaterEqual: return is_mirrored ? Test::LessEqual : Test::GreaterEqual;
    case BinaryOp::NotEqual:
    case BinaryOp::StrictNotEqual: return Test::NotEqual;
    default: return std::nullopt;
  }
}

/// The `a % b` of a test that is just that, or `a % b != 0`.
const Binary* nonzero_remainder(const Binary& test) {
  bool is_against_zero =
      test_of(test.op, false) == Test::NotEqual && test.right->is<Number>() && test.right->as<Number>().value == 0;
  const Binary& tested = is_against_zero && test.left->is<Binary>() ? test.left->as<Binary>() : test;
  return tested.op == BinaryOp::Remainder ? &tested : nullptr;
}

class Classifier {
 public:
  Classifier(const Loop& loop, std::vector<Action> actions) : m_loop(loop), m_actions(std::move(actions)) {
    m_idle.span = loop.node->span;
  }

  IdleLoop classify() {
    if (!settles_each_round()) return {};
    if (any([](const Action& action) { return action.inputs.reads_clock; }))
      return is_busy_wait() ? m_idle : IdleLoop{};
    // These two are skipped only after a round in which no function of the snippet ran.
    if (any([](const Action& action) { return action.inputs.helper_calls > 0; })) return {};
    return is_endless() || is_counted() ? m_idle : IdleLoop{};
  }

 private:
  template <class Predicate>
  bool any(const Predicate& predicate) const {
    return std::any_of(m_actions.begin(), m_actions.end(), predicate);
  }

  bool reads_result_of(const Inputs& inputs, Action::Kind kind) const {
    return any([&](const Action& other) { return other.kind == kind && other.target && inputs.reads(*other.target); });
  }
  bool reads_changed(const Inputs& inputs) const {
    return reads_result_of(inputs, Action::Kind::Accumulate) || reads_result_of(inputs, Action::Kind::Compute);
  }

  /// Whether only accumulators carry anything from one round to the next, tests aside.
  bool settles_each_round() const {
    for (auto store = m_actions.begin(); store != m_actions.end(); ++store) {
      if (store->kind != Action::Kind::Compute || !store->target) continue;
      auto reads_it = [&](const Action& action) {
        return action.kind != Action::Kind::Test && action.inputs.reads(*store->target);
      };
      auto also_stores = [&](const Action& action) {
        return &action != &*store && action.target && same_variable(*action.target, *store->target);
      };
      if (std::any_of(m_actions.begin(), store + 1, reads_it) || any(also_stores)) return false;
    }
    return true;
  }

  CountedLoop::Counter& counter_for(const Identifier& variable) {
    std::vector<const Identifier*>& known = m_idle.accumulators;
    for (size_t i = 0; i < known.size(); ++i) {
      if (same_variable(*known[i], variable)) return m_idle.counted.counters[i];
    }
    known.push_back(&variable);
    return m_idle.counted.counters.emplace_back();
  }

  bool is_busy_wait() {
    int tests = 0;
    int clock_comparisons = 0;
    for (const Action& action : m_actions) {
      if (action.kind == Action::Kind::Accumulate) counter_for(*action.target).step += action.value ? NAN : action.step;
      bool is_timed = action.inputs.reads_clock || reads_result_of(action.inputs, Action::Kind::Compute);
      if (is_timed) clock_comparisons += action.inputs.comparisons;
      if (action.kind == Action::Kind::Test && !action.value->is<Boolean>()) {
        tests += action.inputs.has_branches ? 2 : 1;
        if (action.inputs.is_random || reads_result_of(action.inputs, Action::Kind::Accumulate)) return false;
      } else if (action.kind == Action::Kind::Compute && action.target) {
        if (reads_result_of(action.inputs, Action::Kind::Accumulate)) return false;
        if (action.inputs.is_random && is_tested(*action.target)) return false;
      }
    }
    m_idle.kind = IdleLoop::Kind::BusyWait;
    m_idle.waits_at_once = tests == 1 && !any([](const Action& action) { return action.target; });
    // With two, moving the clock on to settle one could pass the moment at which the other ends the loop.
    return clock_comparisons == 1;
  }

  bool is_tested(const Identifier& variable) const {
    return any(
        [&](const Action& action) { return action.kind == Action::Kind::Test && action.inputs.reads(variable); });
  }

  /// Whether a later round could throw although the first did not, as `list[i].x` can.
  bool may_throw_later() const {
    return any([&](const Action& action) {
      bool is_partial = action.inputs.has_branches || !action.inputs.properties.empty();
      return action.kind != Action::Kind::Test && is_partial &&
             (reads_changed(action.inputs) || action.inputs.is_random);
    });
  }

  bool is_endless() {
    auto can_end = [&](const Action& action) {
      return action.kind == Action::Kind::Test && (action.inputs.is_random || reads_changed(action.inputs));
    };
    // A string or a BigInt that grows runs out of room in the end.
    auto may_grow = [](const Action& action) { return action.kind == Action::Kind::Accumulate && action.value; };
    m_idle.kind = IdleLoop::Kind::Endless;
    return !any(can_end) && !any(may_grow) && !may_throw_later();
  }

  /// The loop's own test must be its only one: a counter alone, or compared with something that does not change.
  bool find_counter_and_bound() {
    auto tests = std::count_if(m_actions.begin(), m_actions.end(),
                               [](const Action& action) { return action.kind == Action::Kind::Test; });
    if (!m_loop.test || tests != 1) return false;
    if (!m_loop.test->is<Binary>()) return counts(*m_loop.test, Test::NotEqual, nullptr);
    if (const Binary* remainder = nonzero_remainder(m_loop.test->as<Binary>())) {
      return counts(*remainder->left, Test::NotMultiple, remainder->right);
    }
    const auto& comparison = m_loop.test->as<Binary>();
    return counts(*comparison.left, test_of(comparison.op, false), comparison.right) ||
           counts(*comparison.right, test_of(comparison.op, true), comparison.left);
  }

  bool counts(const Node& tested, std::optional<Test> test, const Node* bound) {
    const Node& variable = tested.is<Update>() ? *tested.as<Update>().target : tested;
    if (!test || !variable.is<Identifier>()) return false;
    // The only action before the test may be the counter's own update.
    const Action& action = m_actions[tested.is<Update>() ? 1 : 0];
    if (action.kind != Action::Kind::Test || action.inputs.is_random) return false;
    Inputs of_bound = action.inputs;
    auto own = std::find(of_bound.variables.begin(), of_bound.variables.end(), &variable);
    if (own == of_bound.variables.end()) return false;
    of_bound.variables.erase(own);
    if (reads_changed(of_bound)) return false;

    m_idle.bound = bound;
    m_idle.counted.test = *test;
    m_idle.counted.test_offset = tested.is<Update>() && tested.as<Update>().prefix ? m_actions[0].step : 0;
    counter_for(variable.as<Identifier>());
    return true;
  }

  bool is_counted() {
    if (may_throw_later() || !find_counter_and_bound()) return false;
    const Identifier& first = *m_idle.accumulators[0];
    for (const Action& action : m_actions) {
      if (action.target && action.kind == Action::Kind::Compute && same_variable(*action.target, first)) return false;
      m_idle.counted.calls += action.inputs.calls;
      if (action.kind == Action::Kind::Accumulate) accumulate(action, first);
    }
    m_idle.kind = IdleLoop::Kind::Counted;
    for (size_t i = 0; i < m_idle.accumulators.size(); ++i) {
      const CountedLoop::Counter& counter = m_idle.counted.counters[i];
      if (i == 0 && (counter.sums || counter.is_irregular)) return false;
      auto copies_it = [&](const Action& action) {
        return action.kind == Action::Kind::Compute && action.inputs.reads(*m_idle.accumulators[i]);
      };
      if (counter.is_irregular && any(copies_it)) return false;
    }
    return true;
  }

  void accumulate(const Action& action, const Identifier& first) {
    double moved = m_idle.counted.counters[0].step;
    CountedLoop::Counter& counter = counter_for(*action.target);
    if (counter.sums || std::trunc(action.step) != action.step) counter.is_irregular = true;
    counter.step += action.step;
    if (!action.value) return;
    // All that can be summed in one step is the counter itself: `sum += i`.
    counter.sums =
        action.adds && action.value->is<Identifier>() && same_variable(action.value->as<Identifier>(), first);
    counter.offset = moved;
    if (!counter.sums || counter.step != 0) counter.is_irregular = true;
  }

  const Loop& m_loop;
  std::vector<Action> m_actions;
  IdleLoop m_idle;
};

}  // namespace

IdleLoop classify(const Loop& loop, const ClockReaders& clock_readers) {
  std::optional<std::vector<Action>> actions = actions_of(loop, clock_readers);
  return actions ? Classifier(loop, std::move(*actions)).classify() : IdleLoop{};
}

}  // namespace tickorder::analyzer
