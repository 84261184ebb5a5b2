#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/typed_array.h"
#include "model/js/promise.h"
#include "model/js/unknown.h"
#include "model/loop/console/inspector.h"
#include "model/loop/console/text.h"
#include "model/runtimes/differences.h"

/// Objects that hold more than their properties.
namespace tickorder::loop {
namespace {

using js::CollectionKind;
using js::IterationKind;
using js::Key;
using js::Object;
using js::Result;
using js::operator""_key;

bool is_weak(const js::Collection& collection) { return collection.collection_kind() >= CollectionKind::WeakMap; }

std::string more_items(uint64_t count) { return "... " + count_of(static_cast<double>(count), "more item"); }

/// Finds the elements of an array that has holes, without counting through a long run of them.
class Indices {
 public:
  explicit Indices(Object* list) : m_list(list) {}

  /// The first index of an element from `index` on, or else `length`.
  Result<uint64_t> next(js::Vm& vm, uint64_t index, uint64_t length) {
    if (!m_keys) m_keys = TRY(m_list->own_keys(vm));
    auto found = std::partition_point(m_keys->begin(), m_keys->end(),
                                      [&](Key key) { return key.is_index() && key.as_index() < index; });
    return found != m_keys->end() && found->is_index() ? found->as_index() : length;
  }

 private:
  Object* m_list;
  std::optional<std::vector<Key>> m_keys;
};

}  // namespace

size_t Inspector::most_items(uint64_t available) const {
  return static_cast<size_t>(std::clamp(m_options.max_array_length, 0.0, static_cast<double>(available)));
}

Result<> Inspector::add_elements(Object* list, uint64_t length, Block& block) {
  Indices indices(list);
  uint64_t index = 0;
  while (index < length && block.entries.size() < most_items(length)) {
    if (std::optional<js::PropertyDescriptor> slot = TRY(list->get_own_property(m_vm, Key::index(index)))) {
      block.entries.push_back(TRY(print_slot(*slot, false)));
      ++index;
      continue;
    }
    uint64_t next = TRY(indices.next(m_vm, index + 1, length));
    block.entries.push_back(
        styled("<" + count_of(static_cast<double>(next - index), "empty item") + ">", Style::Absent));
    index = next;
  }
  if (index < length) block.entries.push_back(more_items(length - index));
  return {};
}

Result<> Inspector::add_entries(const std::vector<js::OrderedTable::Entry>& entries, IterationKind kind, bool as_pairs,
                                size_t most, Block& block) {
  m_vm.spend(entries.size());
  for (const js::OrderedTable::Entry& entry : std::span(entries).first(most)) {
    Layout::Indent indent(m_layout, false);
    std::string first = TRY(print(kind == IterationKind::Values ? entry.value : entry.key));
    if (kind != IterationKind::Entries) {
      block.entries.push_back(std::move(first));
      continue;
    }
    std::string second = TRY(print(entry.value));
    Block pair{.open = "[", .close = "]", .entries = {first, second}, .levels_below = m_last_opened_level - m_level};
    bool is_arranged = as_pairs && !m_vm.has(differences::kOldestPrinting);
    block.entries.push_back(is_arranged ? m_layout.arrange(std::move(pair))
                            : as_pairs  ? fmt::format("[ {}, {} ]", first, second)
                                        : fmt::format("{} => {}", first, second));
  }
  if (most < entries.size()) block.entries.push_back(more_items(entries.size() - most));
  return {};
}

Result<bool> Inspector::outline_container(Object* object, const ClassName& name, Outline& outline) {
  auto* array = js::as<js::Array>(object);
  auto* typed = js::as<js::TypedArray>(object);
  auto* collection = js::as<js::Collection>(object);
  auto* iterator = js::as<js::CollectionIterator>(object);
  if (!array && !typed && !iterator && (!collection || is_weak(*collection))) return false;
  if (name.constructor && !TRY(object->has_property(m_vm, "@@iterator"_key))) return false;
  outline.keys = TRY(keys_of(object, !array && !typed));
  if (collection) {
    outline_collection(*collection, name, outline);
  } else if (iterator) {
    outline_iterator(*iterator, outline);
  } else {
    uint64_t length = array ? array->length() : typed->length();
    bool is_bare = name.constructor == "Array" && name.tag.empty();
    std::string size = is_bare || m_vm.has(differences::kOldestPrinting) ? "" : fmt::format("({})", length);
    std::string title = is_bare ? "" : name.title(m_vm, array ? "Array" : typed->type_name(), size) + " ";
    outline.block = {.open = title + "[", .close = "]", .is_list = true};
    if (length > 0)
      outline.add_contents = [this, object, length](Block& block) { return add_elements(object, length, block); };
  }
  return true;
}

void Inspector::outline_collection(js::Collection& collection, const ClassName& name, Outline& outline) {
  bool is_map = collection.collection_kind() == CollectionKind::Map;
  size_t size = collection.table().size();
  std::string shown_size = m_vm.has(differences::kPlainLabels) ? "" : fmt::format("({})", size);
  outline.block.open = name.title(m_vm, is_map ? "Map" : "Set", shown_size) + " {";
  if (size == 0) return;
  outline.add_contents = [this, &collection, is_map, size](Block& block) {
    size_t most = most_items(size) < size && !m_vm.has(differences::kPrintsWholeCollections) ? most_items(size) : size;
    return add_entries(collection.table().entries(), is_map ? IterationKind::Entries : IterationKind::Keys, false, most,
                       block);
  };
}

void Inspector::outline_iterator(js::CollectionIterator& iterator, Outline& outline) {
  bool is_map = iterator.collection_kind() == CollectionKind::Map;
  IterationKind kind = iterator.iteration_kind();
  bool is_oldest = kind == IterationKind::Entries && m_vm.has(differences::kOldestPrinting);
  if (is_oldest && !is_map) kind = IterationKind::Keys;
  bool says_entries = kind == IterationKind::Entries && !is_oldest;
  outline.block.open = fmt::format("[{} {}] {{", is_map ? "Map" : "Set", says_entries ? "Entries" : "Iterator");
  outline.add_contents = [this, &iterator, kind](Block& block) {
    std::vector<js::OrderedTable::Entry> entries = iterator.remaining();
    return add_entries(entries, kind, true, most_items(entries.size()), block);
  };
}

void Inspector::outline_internals(Object* object, Outline& outline) {
  auto* collection = js::as<js::Collection>(object);
  if (auto* promise = js::as<js::Promise>(object)) {
    outline.add_contents = [this, promise](Block& block) -> Result<> {
      bool is_pending = promise->state() == js::Promise::State::Pending;
      bool is_rejected = promise->state() == js::Promise::State::Rejected;
      std::string result = is_pending ? styled("<pending>", Style::Special) : TRY(print_inner(promise->result()));
      block.entries.push_back(is_rejected ? styled("<rejected>", Style::Special) + " " + result : result);
      return {};
    };
  } else if (collection && is_weak(*collection)) {
    outline.add_contents = [this](Block& block) -> Result<> {
      bool is_oldest = m_vm.has(differences::kOldestPrinting);
      block.entries.push_back(styled(is_oldest ? "[items unknown]" : "<items unknown>", Style::Special));
      return {};
    };
  } else if (auto* buffer = js::as<js::ArrayBuffer>(object)) {
    if (outline.keys.empty() && !buffer->is_detached() && !m_options.colors && m_vm.has(differences::kOldestPrinting)) {
      outline.block.open += fmt::format(" byteLength: {} ", buffer->bytes().size());
      return;
    }
    outline.add_contents = [this, buffer](Block& block) { return add_bytes(*buffer, block); };
  } else if (outline.block.open.find("DataView") != std::string::npos) {
    m_vm.refuse("printing a DataView");
  }
}

Result<> Inspector::add_bytes(js::ArrayBuffer& buffer, Block& block) {
  if (buffer.is_detached() || m_options.colors || m_vm.has(differences::kOldestPrinting)) {
    m_vm.refuse("printing this ArrayBuffer");
  }
  std::span<uint8_t> bytes = buffer.bytes();
  size_t shown = most_items(bytes.size());
  std::string contents;
  for (uint8_t byte : bytes.first(shown)) contents += fmt::format("{}{:02x}", contents.empty() ? "" : " ", byte);
  if (shown < bytes.size()) contents += " ... " + count_of(static_cast<double>(bytes.size() - shown), "more byte");
  block.entries.push_back("[Uint8Contents]: <" + contents + ">");
  std::string_view key = m_vm.has(differences::kPlainByteLength) ? "byteLength" : "[byteLength]";
  block.entries.push_back(fmt::format("{}: {}", key, bytes.size()));
  return {};
}

}  // namespace tickorder::loop
