#pragma once

#include <memory>
#include <vector>

#include "analyzer/bytecode/code.h"
#include "model/js/property_cache.h"
#include "model/js/vm.h"

namespace tickorder::js {

/// The captured variables of one entry into a scope.
class Environment final : public Cell {
 public:
  static Environment* create(Vm& vm, Environment* parent, uint32_t size) {
    return vm.make_with_tail<Environment>(size * sizeof(Value), parent, size);
  }
  static Environment* in(Value value) { return static_cast<Environment*>(value.as_cell()); }
  Environment(Environment* parent, uint32_t size) : m_size(size), m_parent(parent) {
    std::uninitialized_fill_n(slots(), size, Value());
  }

  Environment* parent() const { return m_parent; }
  uint32_t size() const { return m_size; }
  Value* slots() { return tail_of<Value>(this); }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  uint32_t m_size;
  Environment* m_parent;
};

/// A `let`, `const` or `class` at the top level of a script. Every script sees it, but the global object does not.
struct GlobalVariable {
  Key name;
  Value value = Value::empty();
  bool is_constant = false;
};

/// What one instruction remembers about the property or global that it names.
struct NameCache {
  ReadCache read;
  GlobalVariable* global = nullptr;
  WriteCache write;
  /// Key() until the first miss.
  Key key;
};

/// A function's code, with what one run has learned about it.
struct LinkedCode {
  const analyzer::Code* code = nullptr;
  /// Its tables are made, and the code needs nothing special on entry.
  bool enters_quickly = false;
  bool has_tables = false;
  /// By the indices of Code::names and Code::literals. A literal is empty until it is first used.
  std::vector<NameCache> names;
  Values literals;
  /// For `new`.
  ReadCache prototype;
  double skipped_rounds = 0;

  void make_tables();
  /// Another function of the same program.
  LinkedCode* sibling(uint32_t id) { return this - code->id + id; }
};

/// The fields, private methods and static blocks of a class, in the order in which they take effect.
class ClassElements final : public Cell {
 public:
  struct Element {
    /// Key() for a static block.
    Key key;
    /// The method, or else the function that gives a field's value, if any.
    Value function;
    /// Definition bits.
    uint8_t definition = 0;
    WriteCache cache;
  };

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  std::vector<Element> methods;
  std::vector<Element> fields;
};

/// A function written in the snippet.
class Closure final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Closure;

  static Closure* create(Vm& vm, LinkedCode* linked, Environment* environment);
  Closure(Object* prototype, LinkedCode* linked, Environment* environment);

  LinkedCode* linked() const { return m_linked; }
  const analyzer::Code& code() const { return *m_linked->code; }
  Environment* environment() const { return m_environment; }

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override;
  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override;
  Result<std::vector<Key>> own_keys(Vm& vm) override;
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  /// Where `super.x` starts from. Null unless the code uses it.
  Object* home_object = nullptr;
  /// Null unless it is a class that has some.
  ClassElements* elements = nullptr;

 private:
  void add_deferred_properties(Vm& vm) override;
  /// Whether this runtime gives it `arguments` and `caller`. They are not stored, so that few runs need to ask.
  bool owns_caller(Vm& vm) const;
  bool is_unstored(Vm& vm, Key key) const;

  LinkedCode* m_linked;
  Environment* m_environment;
};

}  // namespace tickorder::js
