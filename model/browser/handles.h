#pragma once

#include <map>

#include "model/browser/browser_run.h"
#include "model/js/operations.h"

namespace tickorder::browser {

/// Whether the snippet can tell the numbers that setTimeout and its kin return, after `count` of them.
bool handles_matter(const BrowserRun& run, int32_t count);

/// What is outstanding, by the number that the snippet was given for it. T has a `trace` method.
template <class T>
class Handles {
 public:
  int32_t add(T item) {
    m_items.emplace_hint(m_items.end(), ++m_last, std::move(item));
    return m_last;
  }
  T* find(int32_t handle) {
    auto found = m_items.find(handle);
    return found == m_items.end() ? nullptr : &found->second;
  }
  void erase(int32_t handle) { m_items.erase(handle); }
  std::map<int32_t, T>& items() { return m_items; }
  int32_t last() const { return m_last; }
  bool empty() const { return m_items.empty(); }

  void trace(const BrowserRun& run, js::Tracer& tracer) const {
    bool with_numbers = tracer.wants_scalars() && handles_matter(run, m_last);
    if (with_numbers) tracer.scalar(m_last);
    tracer.scalar(m_items.size());
    for (const auto& [handle, item] : m_items) {
      if (with_numbers) tracer.scalar(handle);
      item.trace(tracer);
    }
  }

 private:
  std::map<int32_t, T> m_items;
  int32_t m_last = 0;
};

}  // namespace tickorder::browser
