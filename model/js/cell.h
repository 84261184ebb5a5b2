#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "model/js/value.h"

namespace tickorder::js {

/// Walks what a cell refers to, for the collector and for fingerprints of a run's state.
class Tracer {
 public:
  /// Null is allowed.
  virtual void visit(const Cell* cell) = 0;
  /// State that is not a reference. The collector ignores it.
  virtual void scalar(uint64_t bits) = 0;
  /// Plain memory, such as a lambda's captures, in which any word may be a Value or point into a cell.
  virtual void visit_words(const void* memory, size_t size) = 0;

  /// False for the collector, so that a cell may skip scalars that take time to report.
  bool wants_scalars() const { return m_wants_scalars; }

  void visit(Value value) { value.is_cell() ? visit(value.as_cell()) : scalar(value.bits()); }
  template <class Range>
  void visit_all(const Range& range) {
    scalar(range.size());
    for (const auto& item : range) visit(item);
  }

 protected:
  explicit Tracer(bool wants_scalars = true) : m_wants_scalars(wants_scalars) {}
  ~Tracer() = default;

 private:
  bool m_wants_scalars;
};

/// Anything on the collected heap. Cell must be the first base class. Destructors must not touch other cells.
///
/// The collector runs only when no native frame on the stack holds a cell (see Vm::call_at_safe_point and RootedCall),
/// so locals need no rooting.
class Cell {
 public:
  Cell() = default;
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  virtual ~Cell() = default;

  /// Visits every reference. An override calls its base class's first.
  virtual void trace(Tracer&) const {}
  /// Whether trace() reports all of this cell's state, scalars included. Two runs are merged only if all cells do.
  /// Override as `return typeid(*this) == typeid(ThisClass)`, so that a subclass with more state does not inherit it.
  virtual bool traces_all_state() const { return false; }
  /// What it holds outside the heap now, of all that it gave to Vm::account. Counted anew by each collection.
  virtual size_t owned_bytes() const { return 0; }

  /// It belongs to no heap and lasts as long as the process, as interned strings and symbols do.
  bool is_immortal() const { return m_mark == Mark::Immortal; }

 protected:
  void make_immortal() { m_mark = Mark::Immortal; }

 private:
  friend class Heap;
  enum class Mark : uint8_t { Unreached, Reached, Immortal };

  mutable Mark m_mark = Mark::Unreached;
};

}  // namespace tickorder::js
