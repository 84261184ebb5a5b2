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

  void visit(Value value) { value.is_cell() ? visit(value.as_cell()) : scalar(value.bits()); }
  template <class Range>
  void visit_all(const Range& range) {
    scalar(range.size());
    for (const auto& item : range) visit(item);
  }

 protected:
  ~Tracer() = default;
};

/// Anything on the collected heap. Cell must be the first base class. Destructors must not touch other cells.
///
/// The collector runs only when no native frame is on the stack (see Vm::call_at_safe_point), so locals need no
/// rooting.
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
};

}  // namespace tickorder::js
