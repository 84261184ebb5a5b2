#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analyzer/source.h"
#include "model/js/object.h"

namespace tickorder::js {

struct Builtin;

using Arguments = std::span<const Value>;

/// One call of a native function.
struct Call {
  Value self;
  Arguments arguments;
  Object* callee = nullptr;
  /// Null unless called by `new`.
  Object* new_target = nullptr;

  Value operator[](size_t index) const { return index < arguments.size() ? arguments[index] : Value(); }
  size_t size() const { return arguments.size(); }
  Arguments from(size_t index) const { return arguments.subspan(std::min(index, arguments.size())); }
};

using NativeCode = Result<Value> (*)(Vm&, const Call&);

/// What a native function promises. With none, the evaluator assumes the worst.
enum Trait : uint8_t {
  kNoTraits = 0,
  /// It copes with unknown values as `this` and as arguments. Otherwise they are concretized, or refused, first.
  kTakesUnknowns = 1,
  /// It changes no object that existed before the call, apart from promises. See Vm::effects.
  kPure = 2,
};

class NativeFunction : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Native;
  enum class Role : uint8_t { Method, Getter, Setter };

  NativeFunction(Vm& vm, std::string_view name, int length, NativeCode code, int traits);
  NativeFunction(Object* prototype, std::string_view name, int length, NativeCode code, int traits)
      : Object(prototype, kKind), m_code(code), m_name(name), m_length(length), m_traits(traits) {
    make_callable(false);
    defer_properties();
  }

  /// As Key::named takes it.
  std::string_view name() const { return m_name; }
  /// As its `name` property first has it: "get size", "[Symbol.iterator]".
  std::string full_name() const;
  NativeCode code() const { return m_code; }
  /// The table that it is a member of, if any.
  const Builtin* home() const { return m_home; }
  Role role() const { return m_role; }
  void set_home(const Builtin& home, Role role) {
    m_home = &home;
    m_role = role;
  }
  int traits() const { return m_traits; }

  /// Concretizes unknown arguments and raises Vm::effects, unless its traits say otherwise, and runs its code.
  Result<Value> call(Vm& vm, const Call& call) final;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override;

 private:
  void add_deferred_properties(Vm& vm) override;
  Result<Value> call_concretized(Vm& vm, const Call& call) const;

  NativeCode m_code;
  const Builtin* m_home = nullptr;
  std::string_view m_name;
  Role m_role = Role::Method;
  uint8_t m_length;
  uint8_t m_traits;
};

/// Whether `value` is the built-in function whose code this is.
inline bool is_native(Value value, NativeCode code) {
  const auto* function = as<NativeFunction>(value);
  return function && function->code() == code;
}

class BoundFunction final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Bound;

  BoundFunction(Object* prototype, Object* target, Value self, Arguments arguments);
  Object* target() const { return m_target; }
  Value bound_self() const { return m_self; }
  Arguments bound_arguments() const { return m_arguments; }

  Result<Value> call(Vm& vm, const Call& call) override;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Object* m_target;
  Value m_self;
  Values m_arguments;
};

/// A native function with state. `body` captures Values, cell pointers and plain data by value; all are traced.
template <class Body>
class NativeClosure final : public NativeFunction {
  static_assert(std::is_trivially_destructible_v<Body>, "keep strings and containers in a Cell, and capture that");

 public:
  NativeClosure(Vm& vm, std::string_view name, int length, int traits, const Body& body)
      : NativeFunction(vm, name, length, &run, traits), m_body(body) {}

  void trace(Tracer& tracer) const override {
    NativeFunction::trace(tracer);
    tracer.visit_words(&m_body, sizeof m_body);
  }
  bool traces_all_state() const override { return true; }

 private:
  static Result<Value> run(Vm& vm, const Call& call) {
    return static_cast<NativeClosure*>(call.callee)->m_body(vm, call);
  }

  Body m_body;
};

/// What printing and explanations need to know of any function. A bound function answers for its target.
struct FunctionFacts {
  /// The whole of its source. Empty for a native function.
  Site site;
  /// The name it was declared with, or "".
  std::string name;
  bool is_async = false;
  bool is_generator = false;
  bool is_class = false;
};
FunctionFacts facts_of(Object* function);

}  // namespace tickorder::js
