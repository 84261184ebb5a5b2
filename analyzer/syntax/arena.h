#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

namespace tickorder::analyzer {

/// Memory that is handed out by moving a pointer, and released all at once.
class Arena {
 public:
  void* allocate(size_t size) {
    size = (size + kAlignment - 1) & ~(kAlignment - 1);
    if (size > m_left) grow(size);
    m_left -= size;
    m_next += size;
    return m_next - size;
  }

  template <typename T>
  T* make() {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return new (allocate(sizeof(T))) T();
  }

  template <typename T>
  std::span<T> make_array(size_t count) {
    T* first = static_cast<T*>(allocate(sizeof(T[1]) * count));
    std::uninitialized_value_construct_n(first, count);
    return {first, count};
  }

  template <typename T>
  std::span<T> copy(const T* items, size_t count) {
    std::span<T> copies = make_array<T>(count);
    std::copy_n(items, count, copies.begin());
    return copies;
  }

 private:
  static constexpr size_t kAlignment = 8;
  static constexpr size_t kChunkSize = size_t{32} << 10;

  void grow(size_t size) {
    m_left = std::max(size, kChunkSize);
    m_next = m_chunks.emplace_back(new std::byte[m_left]).get();
  }

  std::vector<std::unique_ptr<std::byte[]>> m_chunks;
  std::byte* m_next = nullptr;
  size_t m_left = 0;
};

}  // namespace tickorder::analyzer
