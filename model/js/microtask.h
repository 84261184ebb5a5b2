#pragma once

#include <cstdint>
#include <vector>

#include "model/js/cell.h"
#include "model/js/host.h"

namespace tickorder::js {

/// Something that waits for a promise with no function in between, such as a suspended async function.
class Continuation : public Cell {
 public:
  /// Called as a microtask, which keeps it and `value` alive. A safe point, unless other JavaScript is running.
  virtual void resume(Vm& vm, Value value, bool rejected) = 0;
};

struct Microtask {
  enum class Kind : uint8_t {
    Callback,        ///< Calls `function`.
    Resume,          ///< Resumes the Continuation `target` with `argument`.
    Handler,         ///< Calls `function`, if any, with `argument`, and settles the Promise `target`, if any.
    ForeignHandler,  ///< The same, where `target` is a Capability that a subclass's constructor made.
    AdoptThenable,   ///< Calls `function`, the `then` of `argument`, to settle the Promise `target`.
  };

  Kind kind = Kind::Callback;
  bool rejected = false;
  JobId job = 0;
  Cell* target = nullptr;
  Value function;
  Value argument;

  void run(Vm& vm) const;
  void trace(Tracer& tracer) const;
};

/// First in, first out, in a ring.
class MicrotaskQueue {
 public:
  bool empty() const { return m_head == m_tail; }
  size_t size() const { return m_tail - m_head; }
  bool is_full() const { return size() == m_ring.size(); }
  /// Doubles the room, and gives the bytes added.
  size_t grow();
  void push(const Microtask& task) { m_ring[m_tail++ & m_mask] = task; }
  Microtask pop() { return m_ring[m_head++ & m_mask]; }
  /// Counted from the front.
  const Microtask& operator[](size_t position) const { return m_ring[(m_head + position) & m_mask]; }

 private:
  std::vector<Microtask> m_ring;
  size_t m_mask = 0;
  size_t m_head = 0;
  size_t m_tail = 0;
};

}  // namespace tickorder::js
