#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "model/js/value.h"

namespace tickorder::js {

/// A JavaScript throw on its way up. The thrown value waits in the Vm.
struct [[nodiscard]] Thrown {};

/// A T, or a JavaScript throw. `Result<>` has no value: return `{}` on success.
template <class T = void>
class [[nodiscard]] Result {
 public:
  template <class U = T, class = std::enable_if_t<std::is_convertible_v<U, T>>>
  Result(U value) : m_value(std::in_place, std::move(value)) {}
  Result(Thrown) {}
  bool threw() const { return !m_value; }
  T value() { return std::move(*m_value); }

 private:
  std::optional<T> m_value;
};

template <>
class [[nodiscard]] Result<Value> {
 public:
  template <class U = Value, class = std::enable_if_t<std::is_convertible_v<U, Value>>>
  Result(U value) : m_value(value) {}
  Result(Thrown) : m_value(Value::thrown()) {}
  bool threw() const { return m_value.is_thrown(); }
  Value value() const { return m_value; }

 private:
  Value m_value;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Thrown) : m_threw(true) {}
  bool threw() const { return m_threw; }
  void value() const {}

 private:
  bool m_threw = false;
};

}  // namespace tickorder::js

/// The specification's `?`: yields the value, or returns the throw to the caller.
#define TRY(...)                                                               \
  __extension__({                                                              \
    auto tried_ = (__VA_ARGS__);                                               \
    if (__builtin_expect(tried_.threw(), 0)) return ::tickorder::js::Thrown{}; \
    tried_.value();                                                            \
  })
