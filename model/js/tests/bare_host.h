#pragma once

#include <string>

#include "model/js/operations.h"
#include "model/js/unknown.h"

namespace tickorder::js {

/// A host with no event loop, whose only global is `print`. Its clock stands still, and it refuses all that
/// needs a choice.
class BareHost final : public Host {
 public:
  explicit BareHost(Runtime runtime = kNewestNode, const Limits& limits = {})
      : m_dialect(runtime), m_vm(*this, m_dialect, limits) {
    auto print = [this](Vm& vm, const Call& call) -> Result<Value> {
      for (size_t i = 0; i < call.size(); ++i) {
        m_output += (i > 0 ? " " : "") + show_holes(symbolic_text(vm, TRY(to_text(vm, call[i]))));
      }
      m_output += '\n';
      return Value();
    };
    m_vm.global()->put(m_vm, "print"_key, m_vm.function("print", 1, print), kHidden);
  }

  Vm& vm() { return m_vm; }
  const std::string& output() const { return m_output; }
  /// Saves a value from the collector.
  void keep(Value value) { m_kept.push_back(value); }

  std::span<const std::span<const Member>> globals() const override { return {}; }
  void promise_rejected_unhandled(Promise&) override {}
  void rejection_handled_late(Promise&) override {}
  void microtask_threw(Value) override { m_vm.refuse("a throw from a microtask"); }
  Result<Object*> import_module(std::string_view) override { m_vm.refuse("import"); }
  Value import_dynamically(std::string_view) override { m_vm.refuse("import()"); }
  Object* import_meta() override { m_vm.refuse("import.meta"); }
  bool fork(const Branch&) override { m_vm.refuse("a branch on an unknown value"); }
  Value wall_clock() override { return Value::number(kNow); }
  void spin(const Spin&) override {}
  [[noreturn]] void hang() override { m_vm.refuse("an endless loop"); }
  void trace(Tracer& tracer) const override { tracer.visit_all(m_kept); }

 private:
  static constexpr double kNow = 1.7e12;

  Dialect m_dialect;
  Values m_kept;
  std::string m_output;
  Vm m_vm;
};

}  // namespace tickorder::js
