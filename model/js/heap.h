#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <new>
#include <utility>

#include "model/js/cell.h"

#if defined(__SANITIZE_ADDRESS__)
#define TICKORDER_ASAN 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TICKORDER_ASAN 1
#endif
#endif
#ifdef TICKORDER_ASAN
#include <sanitizer/asan_interface.h>
#endif

namespace tickorder::js {

/// What a collection starts from.
class Roots {
 public:
  virtual void trace_roots(Tracer& tracer) const = 0;
  /// Ends the run, because the heap is over its limit.
  [[noreturn]] virtual void out_of_memory() = 0;
  /// Ends the run if a concatenation of this length is too long to be joined.
  virtual void check_joined_length(size_t units) = 0;

 protected:
  ~Roots() = default;
};

/// A mark-and-sweep heap. Small cells lie in blocks of one size class each, which the process's heaps reuse.
class Heap {
 public:
  Heap(Roots& roots, size_t limit, bool collect_always);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  /// A T followed by `tail_bytes` of raw memory: see tail_of.
  template <class T, class... Args>
  T* make(size_t tail_bytes, Args&&... args) {
    Unfinished cell{allocate(sizeof(T) + tail_bytes)};
    T* made = new (cell.memory) T(std::forward<Args>(args)...);
    cell.memory = nullptr;
    return made;
  }
  /// Counts memory that a cell has just taken outside the heap. See also Cell::owned_bytes.
  void account(size_t bytes) {
    m_used += bytes;
    if (m_used > m_threshold) pass_threshold();
  }

  Roots& roots() const { return m_roots; }
  bool wants_collection() const { return m_wants_collection; }
  /// Only at a safe point.
  void collect();
  size_t used_bytes() const { return m_used; }

  /// The live cell of this heap that `word` points into or holds as a Value, if any.
  const Cell* cell_at(uint64_t word) const;
  /// See Vm::trace_words.
  void trace_words(Tracer& tracer, const void* memory, size_t size) const;
  /// The heap of a mortal cell of at most kLargestSmallCell bytes.
  static Heap& of(const Cell* small_cell);
  /// Memory for a cell that lasts as long as the process. It counts towards the limit of the heaps then alive.
  static void* allocate_immortal(size_t size);

  static constexpr size_t kLargestSmallCell = 496;

 private:
  struct Block;
  class Pool;
  class Marker;

  /// The first word of a free cell is odd, which a live cell's, its vtable pointer, never is.
  static constexpr uintptr_t kFreeBit = 1;
  static constexpr size_t kGranule = 16;

  struct SizeClass {
    uintptr_t* free = nullptr;
    /// The unused end of the newest block.
    char* next = nullptr;
    char* end = nullptr;
    Block* blocks = nullptr;
  };

  /// Keeps the sweep away from a cell whose constructor was left by a Diagnostic.
  struct Unfinished {
    void* memory;
    ~Unfinished() {
      if (memory) *static_cast<uintptr_t*>(memory) = kFreeBit;
    }
  };

  void* allocate(size_t size) {
    if (size > kLargestSmallCell) return allocate_large(size);
    size = (size + kGranule - 1) / kGranule * kGranule;
    SizeClass& sizes = m_classes[size / kGranule];
    void* memory = sizes.free;
    if (memory) {
      sizes.free = reinterpret_cast<uintptr_t*>(*sizes.free & ~kFreeBit);
      account_reuse(size);
    } else {
      if (sizes.next == sizes.end) add_block(size);
      memory = std::exchange(sizes.next, sizes.next + size);
    }
#ifdef TICKORDER_ASAN
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
#endif
    return memory;
  }
  /// Reusing a cell takes no new memory, so the threshold is tested only when the heap next grows.
  void account_reuse(size_t size) { m_used += size; }
  void* allocate_large(size_t size);
  void add_block(size_t cell_size);
  void pass_threshold();
  void set_threshold();
  /// Destroys the cells that were not reached, unmarks the others, and gives their size.
  size_t sweep();
  static size_t sweep_class(SizeClass& sizes);
  static size_t sweep_block(Block& block, SizeClass& sizes);
  static bool sweep_cell(char* memory);

  Roots& m_roots;
  size_t m_limit;
  size_t m_used = 0;
  size_t m_threshold = 0;
  size_t m_immortal_bytes_at_start;
  bool m_collects_always;
  bool m_wants_collection;
  std::array<SizeClass, kLargestSmallCell / kGranule + 1> m_classes{};
  /// Sizes, by address.
  std::map<char*, size_t, std::less<>> m_large_cells;
};

/// The raw memory that follows a cell of the most derived type T.
template <class Item, class T>
Item* tail_of(T* cell) {
  return reinterpret_cast<Item*>(cell + 1);
}

}  // namespace tickorder::js
