#include "model/js/heap.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "model/js/shape.h"

namespace tickorder::js {
namespace {

/// Less than a page, because a short run uses a few cells of many sizes and pays for each page that it touches.
constexpr size_t kBlockSize = 2048;
constexpr size_t kHugePageSize = size_t{2} << 20;
/// Garbage of this much is still in the processor's cache when it is swept.
constexpr size_t kLeastGrowth = size_t{1} << 20;

size_t immortal_bytes = 0;
alignas(kBlockSize) char first_chunk[size_t{256} << 10];

void poison([[maybe_unused]] char* memory, [[maybe_unused]] size_t size) {
#ifdef TICKORDER_ASAN
  ASAN_POISON_MEMORY_REGION(memory, size);
#endif
}

bool contains(const char* begin, const char* end, uintptr_t address) {
  return address >= reinterpret_cast<uintptr_t>(begin) && address < reinterpret_cast<uintptr_t>(end);
}

uintptr_t first_word(const char* cell) {
  uintptr_t word = 0;
  std::memcpy(&word, cell, sizeof word);
  return word;
}

}  // namespace

struct alignas(16) Heap::Block {
  /// Null while it is in the pool.
  Heap* heap;
  Block* next;
  size_t cell_size;

  static Block* around(uintptr_t address) { return reinterpret_cast<Block*>(address & ~(kBlockSize - 1)); }
  char* begin() { return reinterpret_cast<char*>(this + 1); }
  char* end() { return begin() + (kBlockSize - sizeof(Block)) / cell_size * cell_size; }
  /// The end of the cells that have been handed out.
  char* used_end(const SizeClass& sizes) { return end() == sizes.end ? sizes.next : end(); }
};

/// The process's blocks. They are never given back to the system, since the next run wants them.
class Heap::Pool {
 public:
  static Pool& instance() {
    static constinit Pool pool;
    return pool;
  }

  /// Null if the system has no more memory.
  Block* take() {
    if (m_free) return std::exchange(m_free, m_free->next);
    if (m_chunks[m_newest].used_end == m_end && !add_chunk()) return nullptr;
    char*& next = m_chunks[m_newest].used_end;
    return reinterpret_cast<Block*>(std::exchange(next, next + kBlockSize));
  }

  void give(Block* block) {
    poison(block->begin(), kBlockSize - sizeof(Block));
    block->heap = nullptr;
    block->next = std::exchange(m_free, block);
  }

  Block* block_at(uintptr_t address) const {
    for (size_t i = 0; i <= m_newest; ++i) {
      if (contains(m_chunks[i].begin, m_chunks[i].used_end, address)) return Block::around(address);
    }
    return nullptr;
  }

 private:
  struct Chunk {
    char* begin;
    char* used_end;
  };

  bool add_chunk() {
    if (m_newest + 1 == m_chunks.size()) return false;
    size_t size = kHugePageSize << m_newest;
    auto* memory = static_cast<char*>(std::aligned_alloc(kHugePageSize, size));
    if (!memory) return false;
    madvise(memory, size, MADV_HUGEPAGE);
    m_chunks[++m_newest] = {memory, memory};
    m_end = memory + size;
    return true;
  }

  std::array<Chunk, 16> m_chunks{{{first_chunk, first_chunk}}};
  size_t m_newest = 0;
  char* m_end = first_chunk + sizeof first_chunk;
  Block* m_free = nullptr;
};

/// Marks from a stack of its own, so that a long list does not overflow the native one.
class Heap::Marker final : public Tracer {
 public:
  explicit Marker(const Heap& heap) : Tracer(false), m_heap(heap) {}

  void visit(const Cell* cell) override {
    if (!cell || cell->m_mark != Cell::Mark::Unreached) return;
    cell->m_mark = Cell::Mark::Reached;
    m_pending.push_back(cell);
  }
  void scalar(uint64_t) override {}
  void visit_words(const void* memory, size_t size) override { m_heap.trace_words(*this, memory, size); }

  /// Gives the bytes that the reached cells own outside the heap.
  size_t drain() {
    size_t owned_bytes = 0;
    while (!m_pending.empty()) {
      const Cell* cell = m_pending.back();
      m_pending.pop_back();
      cell->trace(*this);
      owned_bytes += cell->owned_bytes();
    }
    return owned_bytes;
  }

 private:
  const Heap& m_heap;
  std::vector<const Cell*> m_pending;
};

Heap::Heap(Roots& roots, size_t limit, bool collect_always)
    : m_roots(roots),
      m_limit(limit),
      m_immortal_bytes_at_start(immortal_bytes),
      m_collects_always(collect_always),
      m_wants_collection(collect_always) {
  set_threshold();
  ++Shape::epoch;
}

Heap::~Heap() { sweep(); }

void Heap::collect() {
  Marker marker(*this);
  m_roots.trace_roots(marker);
  size_t owned_bytes = marker.drain();
  m_used = owned_bytes + sweep();
  m_wants_collection = m_collects_always;
  set_threshold();
}

/// The heap may double between collections. Near the limit they come no closer than a sixteenth of it.
void Heap::set_threshold() {
  size_t margin = m_limit / 16;
  size_t before_margin = m_limit - std::min(m_limit, m_used + margin);
  size_t growth = std::min(std::max(kLeastGrowth, m_used), std::max(margin, before_margin));
  m_threshold = std::min(m_used + growth, m_limit);
}

void Heap::pass_threshold() {
  m_wants_collection = true;
  if (m_used + (immortal_bytes - m_immortal_bytes_at_start) > m_limit) m_roots.out_of_memory();
}

void Heap::add_block(size_t cell_size) {
  account(kBlockSize);
  Block* block = Pool::instance().take();
  if (!block) m_roots.out_of_memory();
  SizeClass& sizes = m_classes[cell_size / kGranule];
  *block = {this, sizes.blocks, cell_size};
  sizes.blocks = block;
  sizes.next = block->begin();
  sizes.end = block->end();
}

void* Heap::allocate_large(size_t size) {
  account(size);
  auto* memory = static_cast<char*>(std::malloc(size));
  if (!memory) m_roots.out_of_memory();
  m_large_cells.emplace(memory, size);
  return memory;
}

void* Heap::allocate_immortal(size_t size) {
  // Each also has a place in a table, and the allocator's header.
  constexpr size_t kOverhead = 96;
  immortal_bytes += size + kOverhead;
  return ::operator new(size);
}

bool Heap::sweep_cell(char* memory) {
  if (first_word(memory) & kFreeBit) return false;
  auto* cell = reinterpret_cast<Cell*>(memory);
  if (cell->m_mark == Cell::Mark::Reached) {
    cell->m_mark = Cell::Mark::Unreached;
    return true;
  }
  cell->~Cell();
  return false;
}

size_t Heap::sweep_block(Block& block, SizeClass& sizes) {
  size_t size = block.cell_size;
  size_t live_bytes = 0;
  uintptr_t* free = sizes.free;
  for (char* cell = block.used_end(sizes); cell != block.begin();) {
    cell -= size;
    if (sweep_cell(cell)) {
      live_bytes += size;
      continue;
    }
    free = new (cell) uintptr_t(reinterpret_cast<uintptr_t>(free) | kFreeBit);
    poison(cell + sizeof(uintptr_t), size - sizeof(uintptr_t));
  }
  if (live_bytes > 0) sizes.free = free;
  return live_bytes;
}

size_t Heap::sweep_class(SizeClass& sizes) {
  size_t live_bytes = 0;
  sizes.free = nullptr;
  for (Block** link = &sizes.blocks; Block* block = *link;) {
    if (size_t bytes = sweep_block(*block, sizes)) {
      live_bytes += bytes;
      link = &block->next;
      continue;
    }
    if (block->end() == sizes.end) sizes.next = sizes.end = nullptr;
    *link = block->next;
    Pool::instance().give(block);
  }
  return live_bytes;
}

size_t Heap::sweep() {
  size_t live_bytes = 0;
  for (SizeClass& sizes : m_classes) live_bytes += sweep_class(sizes);
  for (auto large = m_large_cells.begin(); large != m_large_cells.end();) {
    if (sweep_cell(large->first)) {
      live_bytes += large++->second;
    } else {
      std::free(large->first);
      large = m_large_cells.erase(large);
    }
  }
  ++Shape::epoch;
  return live_bytes;
}

const Cell* Heap::cell_at(uint64_t word) const {
  uintptr_t address = Value::from_bits(word).is_cell() ? word & Value::kPointerMask : word;
  const char* cell = nullptr;
  if (Block* block = Pool::instance().block_at(address)) {
    if (block->heap != this) return nullptr;
    if (!contains(block->begin(), block->used_end(m_classes[block->cell_size / kGranule]), address)) return nullptr;
    size_t offset = address - reinterpret_cast<uintptr_t>(block->begin());
    cell = block->begin() + (offset - offset % block->cell_size);
  } else {
    auto after = m_large_cells.upper_bound(reinterpret_cast<char*>(address));
    if (after == m_large_cells.begin()) return nullptr;
    auto [begin, size] = *std::prev(after);
    if (!contains(begin, begin + size, address)) return nullptr;
    cell = begin;
  }
  return first_word(cell) & kFreeBit ? nullptr : reinterpret_cast<const Cell*>(cell);
}

void Heap::trace_words(Tracer& tracer, const void* memory, size_t size) const {
  for (size_t offset = 0; offset < size; offset += sizeof(uint64_t)) {
    uint64_t word = 0;
    std::memcpy(&word, static_cast<const char*>(memory) + offset, std::min(sizeof word, size - offset));
    const Cell* cell = cell_at(word);
    if (cell) tracer.visit(cell);
    // What is left is the tag and the place within the cell, or all of a word that refers to none.
    tracer.scalar(word - reinterpret_cast<uintptr_t>(cell));
  }
}

Heap& Heap::of(const Cell* small_cell) { return *Block::around(reinterpret_cast<uintptr_t>(small_cell))->heap; }

}  // namespace tickorder::js
