#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/js/builtin.h"
#include "model/runtimes/names.h"

namespace tickorder::js {

/// What a built-in object has before any of it is made: the model's members, held against the real runtimes' names.
class BuiltinTable {
 public:
  struct Made {
    Value value;
    int attributes;
  };

  /// `more` are further lists of members, which come before the table's own where both have a name.
  explicit BuiltinTable(const Builtin& builtin, std::span<const std::span<const Member>> more = {});

  std::string_view path() const { return m_builtin.path; }
  /// Nothing if `owner` has no such own property. Refuses a name that the runtime has and the model lacks.
  std::optional<Made> make_member(Vm& vm, Object& owner, Key key) const;
  /// Whether the real object has this own property, modelled or not.
  bool has_real_name(Vm& vm, Key key) const;
  /// With `to_enumerate`, only the enumerable ones.
  std::vector<Key> keys(Vm& vm, bool to_enumerate) const;
  /// The snippet has deleted it.
  void remove(Key key) { m_removed.push_back(key); }
  void trace(Tracer& tracer) const;

 private:
  std::optional<Member> find_member(std::string_view name) const;
  std::string full_name(std::string_view name) const;
  bool is_here(Vm& vm, std::string_view name, RuntimeSet runtimes) const;
  bool is_removed(Key key) const;
  /// Holds `key` if it has lately been found on no runtime's object, nor on the model's.
  Key& absent_entry(Key key) const { return m_absent[key.bits() * 0x9E3779B97F4A7C15 >> 61]; }
  Made make(Vm& vm, const Member& member) const;
  std::vector<std::string_view> real_names(Vm& vm, const RealObject& real, bool to_enumerate) const;
  std::vector<std::string_view> modelled_names(bool to_enumerate) const;

  const Builtin& m_builtin;
  std::span<const std::span<const Member>> m_more;
  std::optional<RealObject> m_real;
  std::vector<Key> m_removed;
  // Searching the real names is slow, and a loop may ask the same thing again and again.
  mutable std::array<Key, 8> m_absent{};
  mutable bool m_has_no_enumerable = false;
};

}  // namespace tickorder::js
