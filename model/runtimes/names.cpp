// The table is constant text that is searched where it lies, so it costs nothing until a name is asked for.
//
// A list is items that each end in a comma: "#ff00,length,name,#7c7c,once,". An item that begins with # is a mark. It
// holds two sets of runtimes in hexadecimal, which apply up to the next mark: those that have the items, and those in
// which they are enumerable.
#include "model/runtimes/names.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <span>
#include <string>

namespace tickorder {
namespace {

using namespace std::string_view_literals;

struct Row {
  std::string_view path;
  RuntimeSet in_order;
  /// The paths of the whole chain.
  std::string_view prototypes;
  std::string_view names;
};

/// A path whose row would repeat another's.
struct Alias {
  std::string_view path;
  std::string_view same_as;
};

// Both tables are sorted by path.
#include "model/runtimes/names.inc"

constexpr char kMark = '#';
constexpr char kEnd = ',';
/// The row whose names are the specifiers of the built-in modules.
constexpr std::string_view kModulesPath = "require()";

template <typename Entry>
const Entry* find_path(std::span<const Entry> entries, std::string_view path) {
  auto comes_before = [](const Entry& entry, std::string_view wanted) { return entry.path < wanted; };
  auto found = std::lower_bound(entries.begin(), entries.end(), path, comes_before);
  return found != entries.end() && found->path == path ? &*found : nullptr;
}

RealName under_mark(std::string_view mark, std::string_view name) {
  RealName result{.name = name};
  std::from_chars(mark.data() + 1, mark.data() + 3, result.runtimes.bits, 16);
  std::from_chars(mark.data() + 3, mark.data() + 5, result.enumerable.bits, 16);
  return result;
}

template <typename Visit>
void for_each_item(std::string_view list, Visit visit) {
  std::string_view mark;
  while (!list.empty()) {
    std::string_view item = list.substr(0, list.find(kEnd));
    list.remove_prefix(item.size() + 1);
    if (item.starts_with(kMark)) {
      mark = item;
    } else {
      visit(under_mark(mark, item));
    }
  }
}

const Row* row_at(std::string_view path) {
  if (const Row* row = find_path<Row>(kRows, path)) return row;
  const auto* alias = find_path<Alias>(kAliases, path);
  return alias ? find_path<Row>(kRows, alias->same_as) : nullptr;
}

RealName find_item(std::string_view list, std::string_view name) {
  if (name.empty() || name.find_first_of("#,") != std::string_view::npos) return {};
  std::string item = kEnd + std::string(name) + kEnd;
  const void* found = memmem(list.data(), list.size(), item.data(), item.size());
  if (!found) return {};
  size_t at = static_cast<const char*>(found) - list.data() + 1;
  return under_mark(list.substr(list.rfind(kMark, at)), list.substr(at, name.size()));
}

struct Lookup {
  const char* names = nullptr;
  const char* prototypes = nullptr;
  std::string name;
  RealName own;
  RuntimeSet inherited;
};

/// Every run of a snippet asks for the same few names, so the latest answers are kept.
const Lookup& look_up(std::string_view names, std::string_view prototypes, std::string_view name) {
  thread_local std::array<Lookup, 128> latest;
  Lookup& entry = latest[(std::hash<std::string_view>{}(name) + names.size()) % latest.size()];
  if (entry.names == names.data() && entry.prototypes == prototypes.data() && entry.name == name) return entry;
  entry = {names.data(), prototypes.data(), std::string(name), find_item(names, name)};
  for_each_item(prototypes, [&](const RealName& prototype) {
    const Row* above = row_at(prototype.name);
    if (above) entry.inherited = entry.inherited | (find_item(above->names, name).runtimes & prototype.runtimes);
  });
  return entry;
}

}  // namespace

std::optional<RealObject> RealObject::at(std::string_view path) {
  const Row* row = row_at(path);
  if (!row) return std::nullopt;
  RealObject object;
  object.m_in_order = row->in_order;
  object.m_prototypes = row->prototypes;
  object.m_names = row->names;
  return object;
}

RealName RealObject::own(std::string_view name) const { return look_up(m_names, m_prototypes, name).own; }

RuntimeSet RealObject::inherited(std::string_view name) const { return look_up(m_names, m_prototypes, name).inherited; }

std::vector<RealName> RealObject::own_names() const {
  std::vector<RealName> names;
  for_each_item(m_names, [&](const RealName& name) { names.push_back(name); });
  return names;
}

RuntimeSet runtimes_with(std::string_view path, std::string_view name) {
  std::optional<RealObject> object = RealObject::at(path);
  return object ? object->own(name).runtimes | object->inherited(name) : RuntimeSet();
}

RuntimeSet runtimes_with_module(std::string_view specifier) { return runtimes_with(kModulesPath, specifier); }

}  // namespace tickorder
