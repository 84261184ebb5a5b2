#pragma once

#include <optional>
#include <span>
#include <typeinfo>
#include <vector>

#include "model/js/result.h"
#include "model/js/string.h"

namespace tickorder::js {

class Vm;

enum Attribute : uint8_t {
  kFrozen = 0,
  kWritable = 1,
  kEnumerable = 2,
  kConfigurable = 4,
  kHidden = kWritable | kConfigurable,  ///< As built-in methods are.
  kPlain = kWritable | kEnumerable | kConfigurable,
};

/// An absent field is Value::empty() or nullopt. What get_own_property returns is complete.
struct PropertyDescriptor {
  Value value = Value::empty();
  Value getter = Value::empty();
  Value setter = Value::empty();
  std::optional<bool> writable, enumerable, configurable;

  static PropertyDescriptor data(Value value, int attributes = kPlain);
  bool is_accessor() const { return !getter.is_empty() || !setter.is_empty(); }
  bool is_data() const { return !value.is_empty() || writable; }
};

/// The kinds of object that the evaluator tests on hot paths. Any other is found with `as<T>`.
enum class ObjectKind : uint8_t { Ordinary, Array, Arguments, Error, Promise, Proxy, Exotic, Closure, Native, Bound };

/// An ordinary object, and the base of all others. The virtual methods are the specification's internal methods.
/// A subclass that overrides any of them passes ObjectKind::Exotic, which turns the evaluator's caches off.
class Object : public Cell {
 public:
  explicit Object(Object* prototype, ObjectKind kind = ObjectKind::Ordinary);

  virtual Result<Object*> get_prototype_of(Vm& vm);
  virtual Result<bool> set_prototype_of(Vm& vm, Object* prototype);
  virtual Result<bool> is_extensible(Vm& vm);
  virtual Result<bool> prevent_extensions(Vm& vm);
  virtual Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key);
  virtual Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor);
  virtual Result<bool> has_property(Vm& vm, Key key);
  virtual Result<Value> get_for(Vm& vm, Key key, Value receiver);
  virtual Result<bool> set_for(Vm& vm, Key key, Value value, Value receiver);
  virtual Result<bool> delete_property(Vm& vm, Key key);
  virtual Result<std::vector<Key>> own_keys(Vm& vm);

  Result<Value> get(Vm& vm, Key key) { return get_for(vm, key, this); }
  /// As a strict assignment: failing is a TypeError.
  Result<> set(Vm& vm, Key key, Value value);
  /// Adds or replaces an own data property with no checks, for objects that the caller has just made.
  void put(Vm& vm, Key key, Value value, int attributes = kPlain);

  ObjectKind kind() const { return m_kind; }
  /// The stored prototype, without asking a proxy.
  Object* prototype() const { return m_prototype; }
  bool is_callable() const;
  bool is_constructor() const;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override;

 private:
  Object* m_prototype;
  ObjectKind m_kind;
};

class Array final : public Object {
 public:
  uint32_t length() const;
  /// Whether all length() elements are plain data properties in elements(), holes being Value::empty(), with the array
  /// extensible, its length writable, and no index on its prototypes. Running JavaScript may change the answer.
  bool is_dense(Vm& vm) const;
  /// Only while dense.
  std::span<Value> elements();
  void push(Vm& vm, Value value);
  void resize(Vm& vm, uint32_t length);
};

/// What `new Number(1)` and `Object("a")` give.
class PrimitiveObject : public Object {
 public:
  Value primitive() const;
};

/// The value as a T, or null if it is not one.
template <class T>
T* as(Value value) {
  if (!value.is_object()) return nullptr;
  Object* object = value.as_object();
  if constexpr (requires { T::kKind; }) {
    return object->kind() == T::kKind ? static_cast<T*>(object) : nullptr;
  } else if constexpr (std::is_final_v<T>) {
    return typeid(*object) == typeid(T) ? static_cast<T*>(object) : nullptr;
  } else {
    return dynamic_cast<T*>(object);
  }
}

inline bool is_callable(Value value) { return value.is_object() && value.as_object()->is_callable(); }
inline bool is_constructor(Value value) { return value.is_object() && value.as_object()->is_constructor(); }

}  // namespace tickorder::js
