#include "model/js/string.h"

#include <utf8proc.h>

#include <cstring>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "model/js/heap.h"

namespace tickorder::js {
namespace {

constexpr char16_t kReplacement = 0xFFFD;
constexpr int32_t kFirstAstral = 0x10000;

bool is_surrogate(int32_t unit) { return (unit & ~0x7FF) == 0xD800; }
bool is_lead(int32_t unit) { return (unit & ~0x3FF) == 0xD800; }
bool is_trail(int32_t unit) { return (unit & ~0x3FF) == 0xDC00; }

/// Never zero, which stands for "not yet computed".
size_t hash_of(std::u16string_view text) { return std::hash<std::u16string_view>()(text) | size_t{1} << 63; }

/// The interned strings, by open addressing.
class InternTable {
 public:
  /// The place of the string with this text, which is null if there is none yet. The caller then fills it.
  String*& place_for(std::u16string_view text, size_t hash) {
    if (m_count * 2 >= m_places.size()) grow();
    String*& place = probe(text, hash);
    if (!place) ++m_count;
    return place;
  }

 private:
  String*& probe(std::u16string_view text, size_t hash) {
    for (size_t i = hash;; ++i) {
      String*& place = m_places[i & (m_places.size() - 1)];
      if (!place || (place->hash() == hash && place->view() == text)) return place;
    }
  }

  void grow() {
    size_t size = std::max<size_t>(128, m_places.size() * 4);
    for (String* string : std::exchange(m_places, std::vector<String*>(size))) {
      if (string) probe(string->view(), string->hash()) = string;
    }
  }

  std::vector<String*> m_places;
  size_t m_count = 0;
};

/// Holds the units of a concatenation in its tail. A longer one that begins with them may use the room that is left.
struct JoinedUnits final : Cell {
  explicit JoinedUnits(size_t room) : end(tail_of<char16_t>(this)), room(room) {}

  mutable char16_t* end;
  mutable size_t room;
};

}  // namespace

std::optional<uint32_t> array_index(std::u16string_view text) {
  if (text.empty() || text.size() > 10 || (text[0] == u'0' && text.size() > 1)) return std::nullopt;
  uint64_t index = 0;
  for (char16_t unit : text) {
    if (unit < u'0' || unit > u'9') return std::nullopt;
    index = index * 10 + (unit - u'0');
  }
  return index < UINT32_MAX ? std::optional<uint32_t>(index) : std::nullopt;
}

String::String(std::u16string_view text) : m_length(text.size()), m_units(tail_of<char16_t>(this)), m_memo() {
  text.copy(tail_of<char16_t>(this), text.size());
}

String::String(String* left, String* right)
    : m_length(left->m_length + right->m_length), m_units(nullptr), m_halves{left, right} {}

String::String(const String* whole, std::u16string_view part)
    : m_shares_units(true), m_length(part.size()), m_units(part.data()), m_memo() {
  holder() = whole->m_shares_units ? whole->holder() : whole;
}

const Cell*& String::holder() const { return *tail_of<const Cell*>(const_cast<String*>(this)); }

String* String::intern(std::u16string_view text) {
  static auto& table = *new InternTable;
  size_t hash = hash_of(text);
  String*& place = table.place_for(text, hash);
  if (!place) {
    place = new (Heap::allocate_immortal(sizeof(String) + text.size() * sizeof(char16_t))) String(text);
    place->make_immortal();
    place->m_memo.hash = hash;
  }
  return place;
}

const char16_t* String::flatten() const {
  Heap& heap = Heap::of(this);
  heap.roots().check_joined_length(m_length);
  const String* first = this;
  while (!first->m_units) first = first->m_halves.left;
  const auto* joined = first->m_shares_units ? dynamic_cast<const JoinedUnits*>(first->holder()) : nullptr;
  size_t in_place = first->m_length;
  if (!joined || joined->end != first->m_units + in_place || joined->room < m_length - in_place) {
    // A string that has grown before is likely to grow again.
    size_t room = m_length + (joined ? m_length / 2 : 0);
    joined = heap.make<JoinedUnits>(room * sizeof(char16_t), room);
    in_place = 0;
  }
  const char16_t* added = joined->end;
  joined->end += m_length - in_place;
  joined->room -= m_length - in_place;
  write_backwards(joined->end, added);
  m_shares_units = true;
  holder() = joined;
  m_memo = {};
  return m_units = added - in_place;
}

/// From the end, so that the usual rope, which `+=` makes lean left, needs no stack.
void String::write_backwards(char16_t* end, const char16_t* stop) const {
  std::vector<const String*> waiting;
  auto write = [&](const String* part) {
    end = std::copy_backward(part->m_units, part->m_units + part->m_length, end);
  };
  for (const String* part = this; end != stop;) {
    if (part->m_units) {
      write(part);
      if (waiting.empty()) return;
      part = waiting.back();
      waiting.pop_back();
    } else if (auto [left, right] = part->m_halves; right->m_units) {
      write(right);
      part = left;
    } else {
      waiting.push_back(left);
      part = right;
    }
  }
}

std::string String::utf8() const { return to_utf8(view()); }

size_t String::hash() const {
  std::u16string_view text = view();
  if (m_memo.hash == 0) m_memo.hash = hash_of(text);
  return m_memo.hash;
}

void String::trace(Tracer& tracer) const {
  if (!m_units) {
    tracer.visit(m_halves.left);
    tracer.visit(m_halves.right);
  } else if (tracer.wants_scalars()) {
    tracer.scalar(m_length);
    constexpr size_t kUnitsPerWord = sizeof(uint64_t) / sizeof(char16_t);
    for (size_t i = 0; i < m_length; i += kUnitsPerWord) {
      uint64_t word = 0;
      std::memcpy(&word, m_units + i, std::min(kUnitsPerWord, m_length - i) * sizeof(char16_t));
      tracer.scalar(word);
    }
  } else if (m_shares_units) {
    tracer.visit(holder());
  }
}

Symbol::Symbol(Kind kind, String* description) : m_kind(kind), m_description(description) { make_immortal(); }

Symbol* Symbol::intern(Kind kind, const String* description, uint32_t serial) {
  static auto& symbols = *new std::map<std::tuple<uint32_t, Kind, String*>, Symbol*>;
  String* text = description ? String::intern(description->view()) : nullptr;
  Symbol*& symbol = symbols[{serial, kind, text}];
  if (!symbol) symbol = new (Heap::allocate_immortal(sizeof(Symbol))) Symbol(kind, text);
  return symbol;
}

void Symbol::trace(Tracer& tracer) const {
  tracer.scalar(static_cast<uint64_t>(m_kind));
  tracer.visit(m_description);
}

std::string to_utf8(std::u16string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    int32_t point = text[i];
    if (point < 0x80) {
      bytes += static_cast<char>(point);
      continue;
    }
    if (is_lead(point) && i + 1 < text.size() && is_trail(text[i + 1])) {
      point = kFirstAstral + ((point & 0x3FF) << 10) + (text[++i] & 0x3FF);
    }
    utf8proc_uint8_t encoded[4];
    bytes.append(encoded, encoded + utf8proc_encode_char(is_surrogate(point) ? kReplacement : point, encoded));
  }
  return bytes;
}

std::u16string to_utf16(std::string_view text) {
  std::u16string units;
  units.reserve(text.size());
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  for (ptrdiff_t i = 0, end = std::ssize(text); i < end;) {
    int32_t point = bytes[i];
    ptrdiff_t size = point < 0x80 ? 1 : utf8proc_iterate(bytes + i, end - i, &point);
    i += std::max<ptrdiff_t>(size, 1);
    if (point < kFirstAstral) {
      units += size > 0 ? static_cast<char16_t>(point) : kReplacement;
    } else {
      units += static_cast<char16_t>(0xD800 + ((point - kFirstAstral) >> 10));
      units += static_cast<char16_t>(0xDC00 + (point & 0x3FF));
    }
  }
  return units;
}

Key Key::from(std::u16string_view text) {
  std::optional<uint32_t> position = array_index(text);
  return position ? index(*position) : Key(Value(String::intern(text)));
}

Key Key::memoize(String* string) {
  Key key = from(string->view());
  string->m_memo.key = key.bits();
  return key;
}

Key Key::named(std::string_view name) {
  if (name.starts_with(kRegisteredPrefix)) {
    return Symbol::intern(Symbol::Kind::Registered, String::intern(to_utf16(name.substr(kRegisteredPrefix.size()))));
  }
  if (name.starts_with(kWellKnownPrefix)) {
    std::u16string description = u"Symbol." + to_utf16(name.substr(kWellKnownPrefix.size()));
    return Symbol::intern(Symbol::Kind::WellKnown, String::intern(description));
  }
  return from(to_utf16(name));
}

std::string Key::utf8() const {
  if (is_index()) return std::to_string(as_index());
  if (is_string()) return as_string()->utf8();
  std::string description = as_symbol()->description() ? as_symbol()->description()->utf8() : "";
  return as_symbol()->is_private() ? description : "Symbol(" + description + ")";
}

}  // namespace tickorder::js
