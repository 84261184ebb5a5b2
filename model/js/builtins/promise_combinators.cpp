// Promise.all, allSettled, any and race: https://tc39.es/ecma262/#sec-performpromiseall
#include "model/js/error.h"
#include "model/js/intrinsics.h"
#include "model/js/iteration.h"
#include "model/js/operations.h"
#include "model/js/promise_capability.h"

namespace tickorder::js {
namespace {

/// Which outcomes of its inputs a combinator collects. Any other settles its promise at once.
enum Collects : uint8_t { kNothing = 0, kValues = 1, kReasons = 2, kBoth = kValues | kReasons };

/// One call of a combinator.
class Combination final : public Cell {
 public:
  Combination(Vm& vm, Collects collects, Capability* result)
      : m_collects(collects), m_result(result), m_outcomes(vm.array()) {}

  Result<> follow_all(Vm& vm, Value constructor, Value iterable);
  /// The input at `index` has settled.
  Result<Value> receive(Vm& vm, uint32_t index, Value outcome, bool rejected);

  void trace(Tracer& tracer) const override {
    tracer.scalar(m_collects);
    tracer.scalar(m_remaining);
    tracer.visit(m_result);
    tracer.visit(m_outcomes);
  }
  bool traces_all_state() const override { return true; }

 private:
  bool collects(bool rejected) const { return (m_collects & (rejected ? kReasons : kValues)) != 0; }
  Result<> follow(Vm& vm, Value promise);
  Value handler(Vm& vm, uint32_t index, bool rejected);
  Value entry_for(Vm& vm, Value outcome, bool rejected) const;
  Value all_rejected(Vm& vm) const;

  Collects m_collects;
  /// One more until the iteration ends.
  uint32_t m_remaining = 1;
  Capability* m_result;
  /// A hole for each input that has not settled.
  Array* m_outcomes;
};

/// Stands in for both handlers of one input, where nothing could see them.
class Input final : public Continuation {
 public:
  Input(Combination* combination, uint32_t index) : m_index(index), m_combination(combination) {}

  void resume(Vm& vm, Value value, bool rejected) override {
    // The result is a built-in promise, whose resolving functions never throw.
    static_cast<void>(m_combination->receive(vm, m_index, value, rejected));
  }
  void trace(Tracer& tracer) const override {
    tracer.scalar(m_index);
    tracer.visit(m_combination);
  }
  bool traces_all_state() const override { return true; }

 private:
  uint32_t m_index;
  Combination* m_combination;
};

Result<> Combination::follow_all(Vm& vm, Value constructor, Value iterable) {
  Value resolve = TRY(get(vm, constructor, "resolve"_key));
  TRY(require_callable(vm, resolve));
  bool is_patched = !is_native(resolve, promise_static_resolve);
  TRY(for_each_item(vm, iterable, [&](Value item) -> Result<> {
    return follow(vm, TRY(is_patched ? vm.call(resolve, constructor, {item})
                                     : promise_resolve(vm, constructor.as_object(), item)));
  }));
  if (m_collects == kNothing || --m_remaining > 0) return {};
  if (m_collects == kReasons) return vm.raise(all_rejected(vm));
  TRY(m_result->settle(vm, m_outcomes, false));
  return {};
}

Result<> Combination::follow(Vm& vm, Value promise) {
  uint32_t index = m_outcomes->length();
  m_outcomes->push(vm, Value::empty());
  ++m_remaining;
  Value then = TRY(get_then(vm, promise));
  if (Promise* quiet = m_result->is_plain() ? quiet_promise(vm, promise, then) : nullptr) {
    quiet->await(vm, vm.make<Input>(this, index), {});
  } else {
    TRY(vm.call(then, promise, {handler(vm, index, false), handler(vm, index, true)}));
  }
  return {};
}

Value Combination::handler(Vm& vm, uint32_t index, bool rejected) {
  // Which input comes first decides the result, so such a call counts as an effect.
  if (!collects(rejected)) return m_result->function(vm, rejected, kTakesUnknowns);
  // The captures fill whole words, so that no padding enters a fingerprint.
  auto element = [this, index, is_rejection = uint32_t{rejected}](Vm& vm, const Call& call) {
    return receive(vm, index, call[0], is_rejection != 0);
  };
  return vm.function("", 1, element, kPromiseTraits);
}

Result<Value> Combination::receive(Vm& vm, uint32_t index, Value outcome, bool rejected) {
  if (!collects(rejected) || m_collects == kReasons) vm.note_effect();
  if (!collects(rejected)) return m_result->settle(vm, outcome, rejected);
  // Once none remains, the array is the snippet's.
  if (m_remaining == 0 || m_outcomes->element(index)) return Value();
  m_outcomes->elements()[index] = entry_for(vm, outcome, rejected);
  if (--m_remaining > 0) return Value();
  return m_collects == kReasons ? m_result->settle(vm, all_rejected(vm), true)
                                : m_result->settle(vm, m_outcomes, false);
}

Value Combination::entry_for(Vm& vm, Value outcome, bool rejected) const {
  if (m_collects != kBoth) return outcome;
  Object* entry = vm.object();
  entry->put(vm, "status"_key, (rejected ? "rejected"_key : "fulfilled"_key).as_string());
  entry->put(vm, rejected ? "reason"_key : "value"_key, outcome);
  return entry;
}

Value Combination::all_rejected(Vm& vm) const {
  auto* error = static_cast<Error*>(vm.error(kAggregateError, "All promises were rejected"));
  error->omit_frames();
  error->put(vm, "errors"_key, m_outcomes, kHidden);
  return error;
}

Result<Value> combine(Vm& vm, const Call& call, Collects collects) {
  Capability* result = TRY(Capability::create(vm, TRY(require_object(vm, call, call.self))));
  if (vm.make<Combination>(vm, collects, result)->follow_all(vm, call.self, call[0]).threw()) {
    return result->reject_with_exception(vm);
  }
  return result->promise();
}

}  // namespace

Result<Value> promise_all(Vm& vm, const Call& call) { return combine(vm, call, kValues); }
Result<Value> promise_all_settled(Vm& vm, const Call& call) { return combine(vm, call, kBoth); }
Result<Value> promise_any(Vm& vm, const Call& call) { return combine(vm, call, kReasons); }
Result<Value> promise_race(Vm& vm, const Call& call) { return combine(vm, call, kNothing); }

}  // namespace tickorder::js
