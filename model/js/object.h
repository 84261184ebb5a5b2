#pragma once

#include <optional>
#include <span>
#include <typeinfo>
#include <vector>

#include "model/js/result.h"
#include "model/js/shape.h"
#include "model/js/string.h"

namespace tickorder::js {

class Vm;
struct Call;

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

/// The slot of an accessor property. Each half is a function or undefined.
class Accessor final : public Cell {
 public:
  Accessor(Value getter, Value setter) : getter(getter), setter(setter) {}
  static Accessor* in(Value slot) { return static_cast<Accessor*>(slot.as_cell()); }

  Result<Value> get(Vm& vm, Value receiver) const;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Value getter;
  Value setter;
};

/// An own property as it is stored. Valid until the object's keys next change.
struct Property {
  Value* slot = nullptr;
  uint8_t attributes = 0;

  explicit operator bool() const { return slot != nullptr; }
  PropertyDescriptor descriptor() const;
};

/// The kinds of object that the evaluator tests on hot paths. Any other is found with `as<T>`.
enum class ObjectKind : uint8_t { Ordinary, Array, Arguments, Error, Promise, Proxy, Exotic, Closure, Native, Bound };

/// An ordinary object, and the base of all others. The virtual methods are the specification's internal methods.
/// A subclass that overrides any of them passes ObjectKind::Exotic, which turns the evaluator's caches off.
class Object : public Cell {
 public:
  explicit Object(Object* prototype, ObjectKind kind = ObjectKind::Ordinary) : m_kind(kind), m_prototype(prototype) {
    if (is_exotic()) {
      m_shape = &Shape::unfilled;
      set_flag(kHasIndices);
    }
  }
  /// Has room for `tail_capacity` properties in its tail. Use Vm::object.
  Object(Object* prototype, uint32_t tail_capacity)
      : m_capacity(tail_capacity), m_prototype(prototype), m_slots(reinterpret_cast<Value*>(this + 1)) {}
  ~Object() override {
    if (has(kOwnsMemory)) release_memory();
  }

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
  /// [[Call]], or [[Construct]] if there is a new_target, of any callable but a closure. Use Vm::call.
  virtual Result<Value> call(Vm& vm, const Call& call);

  /// own_keys(), less some that are certain not to be enumerable. Listing a built-in object this way makes no members.
  Result<std::vector<Key>> own_keys_to_enumerate(Vm& vm);
  Result<Value> get(Vm& vm, Key key) { return get_for(vm, key, this); }
  /// As a strict assignment: failing is a TypeError.
  Result<> set(Vm& vm, Key key, Value value);
  /// Adds or replaces an own data property with no checks, for objects that the caller has just made.
  void put(Vm& vm, Key key, Value value, int attributes = kPlain);
  /// The same for an accessor. A half that is Value::empty() stays as it was.
  void put_accessor(Vm& vm, Key key, Value getter, Value setter, int attributes = kConfigurable);
  /// The stored property, without asking a proxy: right for a #name. An array's elements and length are not stored so.
  Property find_own(Vm& vm, Key key);
  /// Whether it is stored already, which a built-in object's member is not until it is looked up.
  bool has_stored(Key key) const { return static_cast<bool>(stored_property(key)); }
  /// The keys that has_stored() is true of, oldest first, without the private ones.
  std::vector<Key> keys_stored_so_far() const;
  /// Makes it a built-in object, whose members become properties when they are first looked up.
  void attach(Vm& vm, std::unique_ptr<BuiltinTable> table);
  /// Null unless it is a built-in object.
  const BuiltinTable* table() const;

  ObjectKind kind() const { return m_kind; }
  /// The stored prototype, without asking a proxy.
  Object* prototype() const { return m_prototype; }
  bool is_callable() const { return has(kCallable); }
  bool is_constructor() const { return has(kConstructor); }
  bool is_exotic() const { return m_kind == ObjectKind::Exotic || m_kind == ObjectKind::Proxy; }
  bool may_have_indices() const { return has(kHasIndices); }
  /// For a function's constructor.
  void make_callable(bool is_constructor) { set_flag(kCallable | (is_constructor ? kConstructor : 0)); }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override;
  size_t owned_bytes() const override;

 protected:
  enum Flag : uint16_t {
    kCallable = 1,
    kConstructor = 2,
    kNotExtensible = 4,
    kHasIndices = 8,
    kDeferred = 16,
    kWatched = 32,  ///< A cache depends on its keys and prototype: see Shape::epoch.
    kOwnsSlots = 64,
    kOwnsDictionary = 128,
    kOwnsMemory = kOwnsSlots | kOwnsDictionary,
    kSparse = 256,  ///< An array whose elements are stored as other properties are.
    kFixedLength = 512,
    kOwnsElements = 1024,
    kShifted = 2048,  ///< An array whose elements start past the start of their memory. The word before says how far.
  };

  bool has(int flags) const { return (m_flags & flags) != 0; }
  void set_flag(int flags) { m_flags |= flags; }
  void clear_flag(int flags) { m_flags &= ~flags; }
  /// For a constructor: add_deferred_properties will be called before any own property is looked at. Most functions
  /// are never asked for their name, length or prototype.
  void defer_properties() {
    m_shape = &Shape::unfilled;
    set_flag(kDeferred);
  }
  virtual void add_deferred_properties(Vm&) {}
  /// The keys that are stored, in the specification's order.
  std::vector<Key> stored_keys(Vm& vm, bool to_enumerate = false);
  /// `indices`, then the stored keys with `length` before the first string, as arrays and strings list theirs.
  std::vector<Key> keys_with_length(Vm& vm, std::vector<Key> indices);
  void store_property(Vm& vm, Key key, Value value, int attributes);
  /// Moves the `used` values to memory that has room for `capacity` and that the caller owns.
  static Value* regrow_values(Vm& vm, Value* values, bool is_owned, uint32_t used, uint32_t capacity);

 private:
  friend class ReadCache;
  friend class WriteCache;

  /// Whether the stored properties are all there is to know about `key`.
  bool stores(Key key) const;
  void undefer(Vm& vm);
  Property stored_property(Key key) const;
  Property add_property(Vm& vm, Key key, Value value, int attributes);
  void remove_property(Vm& vm, Key key);
  Dictionary& dictionary(Vm& vm);
  void close_gaps(Dictionary& keys);
  void grow_slots(Vm& vm);
  void notify_watchers() const { Shape::epoch += has(kWatched) ? 1 : 0; }
  void release_memory();

  ObjectKind m_kind = ObjectKind::Ordinary;
  uint16_t m_flags = 0;
  uint32_t m_capacity = 0;
  Shape* m_shape = &Shape::empty;
  Object* m_prototype;
  Value* m_slots = nullptr;
};

class Array final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Array;

  /// Has room for `tail_capacity` elements in its tail. Use Vm::array, or Vm::make<Array>(prototype).
  explicit Array(Object* prototype, uint32_t tail_capacity = 0, std::span<const Value> elements = {});
  ~Array() override;

  uint32_t length() const { return m_length; }
  /// Whether all length() elements are plain data properties in elements(), holes being Value::empty(), with the array
  /// extensible, its length writable, and no index on its prototypes. Running JavaScript may change the answer.
  bool is_dense(Vm&) const { return !has(kSparse) && !may_inherit_indices(); }
  bool may_inherit_indices() const {
    for (const Object* above = prototype(); above; above = above->prototype()) {
      if (above->may_have_indices()) return true;
    }
    return false;
  }
  /// Only while dense.
  std::span<Value> elements() { return {m_elements, m_length}; }
  /// The element, if it is there as a plain data property that may be read and overwritten. Needs no is_dense().
  Value* element(uint32_t index) {
    return index < m_length && !has(kSparse) && !m_elements[index].is_empty() ? m_elements + index : nullptr;
  }
  /// Defines the element at length(), or leaves a hole for Value::empty(). The array must accept it.
  void push(Vm& vm, Value value) {
    if (m_length >= m_room) return push_slowly(vm, value);
    m_elements[m_length++] = value;
    set_flag(kHasIndices);
  }
  /// Adds holes or drops elements. Growing by many millions makes the array sparse.
  void resize(Vm& vm, uint32_t length);
  /// Only while dense.
  void reserve(Vm& vm, uint32_t room);
  /// Only while dense and not empty. It takes constant time, so that an array can be a long queue.
  void drop_first();

  Result<bool> prevent_extensions(Vm& vm) override;
  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override;
  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(Vm& vm, Key key) override;
  Result<std::vector<Key>> own_keys(Vm& vm) override;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }
  size_t owned_bytes() const override;

 private:
  uint32_t shifted_by() const { return has(kShifted) ? m_elements[-1].as_int() : 0; }
  void push_slowly(Vm& vm, Value value);
  PropertyDescriptor length_descriptor() const;
  void make_sparse(Vm& vm);
  bool resize_sparse(Vm& vm, uint32_t length);
  Result<bool> define_length(Vm& vm, const PropertyDescriptor& descriptor);
  Result<bool> define_element(Vm& vm, Key key, const PropertyDescriptor& descriptor);

  Value* m_elements;
  uint32_t m_length = 0;
  /// Zero while sparse.
  uint32_t m_room;
};

/// What `new Number(1)` and `Object("a")` give.
class PrimitiveObject : public Object {
 public:
  /// A null prototype means the one that goes with the primitive.
  static PrimitiveObject* create(Vm& vm, Value primitive, Object* prototype = nullptr);
  PrimitiveObject(Object* prototype, Value primitive, ObjectKind kind = ObjectKind::Ordinary)
      : Object(prototype, kind), m_primitive(primitive) {}

  Value primitive() const { return m_primitive; }
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  Value m_primitive;
};

/// IsCompatiblePropertyDescriptor, where the property exists.
bool is_compatible(Vm& vm, const PropertyDescriptor& change, const PropertyDescriptor& current);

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
