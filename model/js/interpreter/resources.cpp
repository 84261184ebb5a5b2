// https://tc39.es/proposal-explicit-resource-management/#sec-disposeresources

#include <utility>
#include <vector>

#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"
#include "model/js/promise.h"

namespace tickorder::js::ops {
namespace {

/// What the `using` declarations of one block have taken, and what has gone wrong since.
class Resources final : public Cell {
 public:
  static Resources& in(Value value) { return *static_cast<Resources*>(value.as_cell()); }

  Result<> add(Vm& vm, Value value, bool is_awaited) {
    Resource resource{.value = value, .is_awaited = is_awaited};
    if (!value.is_nullish()) {
      if (!is_object(vm, value)) return vm.type_error("An object is expected with `using` declarations");
      if (is_awaited) resource.method = TRY(get(vm, value, "@@asyncDispose"_key));
      resource.is_synchronous = resource.method.is_nullish();
      if (resource.is_synchronous) resource.method = TRY(get(vm, value, "@@dispose"_key));
      if (!is_callable(resource.method)) {
        return vm.type_error((resource.is_synchronous ? "@@dispose"_key : "@@asyncDispose"_key).utf8() +
                             " is not a function");
      }
    }
    m_resources.push_back(resource);
    return {};
  }

  void note_failure(Vm& vm, Value error) {
    m_failure_site = vm.throw_site();
    if (m_failure.is_empty()) {
      m_failure = error;
      return;
    }
    Object* both = vm.error(kSuppressedError, "An error was suppressed during disposal");
    both->put(vm, "error"_key, error, kHidden);
    both->put(vm, "suppressed"_key, m_failure, kHidden);
    m_failure = both;
  }

  /// Goes on until there is something to await, which it gives. At the end it gives Value::empty(), or throws.
  Result<Value> dispose(Vm& vm) {
    while (!m_resources.empty()) {
      Resource resource = m_resources.back();
      if (!resource.is_awaited && take_owed_turn()) return Value();
      m_resources.pop_back();
      if (resource.value.is_nullish()) {
        m_owes_turn |= resource.is_awaited;
      } else if (Result<Value> result = call(vm, resource); result.threw()) {
        note_failure(vm, vm.take_exception());
      } else if (resource.is_awaited) {
        m_has_awaited = true;
        return result;
      }
    }
    if (take_owed_turn()) return Value();
    if (m_failure.is_empty()) return Value::empty();
    return vm.raise_from(m_failure, m_failure_site);
  }

  void trace(Tracer& tracer) const override {
    for (const Resource& resource : m_resources) {
      tracer.visit(resource.value);
      tracer.visit(resource.method);
      for (bool flag : {resource.is_awaited, resource.is_synchronous}) tracer.scalar(flag);
    }
    tracer.visit(m_failure);
    for (bool flag : {m_owes_turn, m_has_awaited}) tracer.scalar(flag);
  }
  bool traces_all_state() const override { return true; }

 private:
  struct Resource {
    Value value;
    Value method;
    bool is_awaited = false;
    bool is_synchronous = true;
  };

  /// For `await using`, a synchronous method acts as an async one whose result is dropped.
  static Result<Value> call(Vm& vm, const Resource& resource) {
    Result<Value> result = vm.call(resource.method, resource.value);
    if (!resource.is_awaited || !resource.is_synchronous) return result;
    Promise* promise = Promise::create(vm);
    result.threw() ? promise->reject(vm, vm.take_exception()) : promise->resolve(vm, {});
    return promise;
  }

  /// `await using` of null waits for a turn too, unless the block has awaited something else.
  bool take_owed_turn() { return std::exchange(m_owes_turn, false) && !m_has_awaited; }

  std::vector<Resource> m_resources;
  Value m_failure = Value::empty();
  Site m_failure_site;
  bool m_owes_turn = false;
  bool m_has_awaited = false;
};

}  // namespace

Result<> new_resources(Vm& vm, Frame& frame) {
  frame.a() = Value::internal(vm.make<Resources>());
  return {};
}

Result<> add_resource(Vm& vm, Frame& frame) { return Resources::in(frame.a()).add(vm, frame.b(), frame.flag()); }

Result<> note_failure(Vm& vm, Frame& frame) {
  Resources::in(frame.a()).note_failure(vm, frame.b());
  return {};
}

Result<> dispose(Vm& vm, Frame& frame) {
  Value pending = TRY(Resources::in(frame.b()).dispose(vm));
  frame.a() = pending.is_empty() ? Value() : pending;
  (&frame.a())[1] = Value::boolean(!pending.is_empty());
  return {};
}

}  // namespace tickorder::js::ops
