#include "model/js/builtin_table.h"

#include <algorithm>
#include <array>
#include <set>

#include "model/js/intrinsics.h"
#include "model/js/vm.h"

namespace tickorder::js {
namespace {

constexpr std::string_view kAvailabilityRule = "api-availability";

/// A key as a table would spell it. Empty for one that no table can hold.
class Spelling {
 public:
  explicit Spelling(Key key) {
    if (key.is_string()) {
      if (!key.as_string()->view().starts_with(u'@')) spell({}, key.as_string()->view());
    } else if (key.is_symbol() && key.as_symbol()->kind() == Symbol::Kind::Registered) {
      spell(Key::kRegisteredPrefix, key.as_symbol()->description()->view());
    } else if (key.is_symbol() && key.as_symbol()->kind() == Symbol::Kind::WellKnown) {
      std::u16string_view description = key.as_symbol()->description()->view();
      spell(Key::kWellKnownPrefix, description.substr(description.find(u'.') + 1));
    }
  }

  std::string_view text() const { return {m_text.data(), m_size}; }

 private:
  void spell(std::string_view prefix, std::u16string_view rest) {
    auto is_plain = [](char16_t unit) { return unit > u' ' && unit <= u'~'; };
    if (prefix.size() + rest.size() > m_text.size() || !std::all_of(rest.begin(), rest.end(), is_plain)) return;
    std::copy(rest.begin(), rest.end(), std::copy(prefix.begin(), prefix.end(), m_text.begin()));
    m_size = prefix.size() + rest.size();
  }

  std::array<char, 80> m_text;
  size_t m_size = 0;
};

const Member* find_in(std::span<const Member> members, std::string_view name) {
  auto found = std::find_if(members.begin(), members.end(), [&](const Member& member) { return member.name == name; });
  return found == members.end() ? nullptr : &*found;
}

/// A Difference outlives the run that asked about it.
std::string_view keep(std::string text) {
  static auto& kept = *new std::set<std::string>;
  return *kept.insert(std::move(text)).first;
}

bool is_modelled_above(Vm& vm, const Object& owner, Key key) {
  for (Object* above = owner.prototype(); above && above->prototype(); above = above->prototype()) {
    if (above != vm.builtin(kFunctionPrototype) && above->find_own(vm, key)) return true;
  }
  return false;
}

}  // namespace

BuiltinTable::BuiltinTable(const Builtin& builtin, std::span<const std::span<const Member>> more)
    : m_builtin(builtin), m_more(more), m_real(RealObject::at(builtin.path)) {}

std::optional<Member> BuiltinTable::find_member(std::string_view name) const {
  for (std::span<const Member> members : m_more) {
    if (const Member* member = find_in(members, name)) return *member;
  }
  if (const Member* member = find_in(m_builtin.members, name)) return *member;
  if (m_builtin.prototype && name == "prototype") return object("prototype", *m_builtin.prototype, kFrozen);
  return std::nullopt;
}

std::string BuiltinTable::full_name(std::string_view name) const {
  if (path() == kGlobalPath) return std::string(name);
  std::string owner(path());
  std::replace(owner.begin(), owner.end(), ':', '.');
  if (owner.ends_with('.')) owner.pop_back();
  if (name.empty()) return owner;
  if (!name.starts_with(Key::kWellKnownPrefix)) return owner.append(".").append(name);
  return owner + "[" + Key::named(name).as_symbol()->description()->utf8() + "]";
}

bool BuiltinTable::is_here(Vm& vm, std::string_view name, RuntimeSet runtimes) const {
  RuntimeSet alike = vm.dialect().alike();
  if ((alike & runtimes) == alike) return true;
  if ((alike & runtimes) == RuntimeSet()) return false;
  return vm.has({runtimes, kAvailabilityRule, keep(full_name(name) + " exists")});
}

bool BuiltinTable::is_removed(Key key) const { return std::count(m_removed.begin(), m_removed.end(), key) != 0; }

std::optional<BuiltinTable::Made> BuiltinTable::make_member(Vm& vm, Object& owner, Key key) const {
  if (key.is_index() || absent_entry(key) == key) return std::nullopt;
  Spelling spelling(key);
  std::string_view name = spelling.text();
  if (name.empty() || is_removed(key)) return std::nullopt;
  std::optional<Member> member = find_member(name);
  RealName own = m_real ? m_real->own(name) : RealName();
  RuntimeSet inherited = m_real ? m_real->inherited(name) : RuntimeSet();
  RuntimeSet anywhere = own.runtimes | inherited;
  auto absent = [&] {
    if (own.runtimes == RuntimeSet()) absent_entry(key) = key;
    return std::nullopt;
  };
  if (anywhere == RuntimeSet()) return member ? std::optional(make(vm, *member)) : absent();
  if (!is_here(vm, name, anywhere)) return absent();

  Runtime runtime = vm.dialect().runtime();
  bool has_moved_up = own.runtimes != RuntimeSet() && inherited.contains(runtime) && !is_here(vm, name, own.runtimes);
  if (has_moved_up && is_modelled_above(vm, owner, key)) return std::nullopt;
  if (member) {
    Made made = make(vm, *member);
    made.attributes = (made.attributes & ~kEnumerable) | (own.enumerable.contains(runtime) ? kEnumerable : 0);
    return made;
  }
  // The model may keep a name at another level of the chain than this version does, but not miss an override.
  // Old versions repeat Error's toString on each kind of error.
  bool is_repeated = name == "toString" && owner.prototype() == vm.builtin(kErrorPrototype) &&
                     path().find(':') == std::string_view::npos;
  bool overrides = (own.runtimes & inherited).contains(runtime) && !is_repeated;
  if (!overrides && is_modelled_above(vm, owner, key)) return absent();
  vm.refuse(full_name(name));
}

BuiltinTable::Made BuiltinTable::make(Vm& vm, const Member& member) const {
  auto function = [&](NativeCode code, int length, int traits, NativeFunction::Role role) -> Value {
    if (!code) return {};
    auto* made = vm.make<NativeFunction>(vm, member.name, length, code, traits);
    made->set_home(m_builtin, role);
    return made;
  };
  using enum NativeFunction::Role;
  switch (member.kind) {
    case Member::Kind::Method: return {function(member.code, member.length, member.traits, Method), member.attributes};
    case Member::Kind::Number: return {Value::number(member.number), member.attributes};
    case Member::Kind::Text: return {vm.string(member.text), member.attributes};
    case Member::Kind::Object: return {vm.builtin(*member.builtin), member.attributes};
    case Member::Kind::Computed: return {member.compute(vm), member.attributes};
    case Member::Kind::Accessor: break;
  }
  auto* halves = vm.make<Accessor>(function(member.code, 0, member.traits, Getter),
                                   function(member.setter, 1, member.traits & ~kPure, Setter));
  return {Value::internal(halves), (member.attributes & ~kWritable) | kAccessor};
}

bool BuiltinTable::has_real_name(Vm& vm, Key key) const {
  if (key.is_index() || absent_entry(key) == key) return false;
  Spelling spelling(key);
  std::string_view name = spelling.text();
  return m_real && !name.empty() && !is_removed(key) && is_here(vm, name, m_real->own(name).runtimes);
}

std::vector<std::string_view> BuiltinTable::real_names(Vm& vm, const RealObject& real, bool to_enumerate) const {
  std::vector<std::string_view> names;
  for (const RealName& entry : real.own_names()) {
    if (is_here(vm, entry.name, to_enumerate ? entry.enumerable : entry.runtimes)) names.push_back(entry.name);
  }
  auto is_modelled = [&](std::string_view name) { return find_member(name).has_value(); };
  bool is_in_order = names.size() < 2 || real.in_order().contains(vm.dialect().runtime());
  if (!is_in_order || (to_enumerate && !std::all_of(names.begin(), names.end(), is_modelled))) {
    vm.refuse("listing the properties of " + (path() == kGlobalPath ? "the global object" : full_name({})));
  }
  return names;
}

std::vector<std::string_view> BuiltinTable::modelled_names(bool to_enumerate) const {
  std::vector<std::string_view> names;
  if (m_builtin.code && !to_enumerate) names = {"length", "name"};
  if (m_builtin.prototype && !to_enumerate) names.emplace_back("prototype");
  for (const Member& member : m_builtin.members) {
    if (!to_enumerate || member.attributes & kEnumerable) names.push_back(member.name);
  }
  return names;
}

std::vector<Key> BuiltinTable::keys(Vm& vm, bool to_enumerate) const {
  std::vector<Key> keys;
  if (to_enumerate && m_has_no_enumerable) return keys;
  for (std::string_view name : m_real ? real_names(vm, *m_real, to_enumerate) : modelled_names(to_enumerate)) {
    if (Key key = Key::named(name); !is_removed(key)) keys.push_back(key);
  }
  if (to_enumerate) m_has_no_enumerable = keys.empty();
  return keys;
}

void BuiltinTable::trace(Tracer& tracer) const {
  tracer.scalar(reinterpret_cast<uintptr_t>(&m_builtin));
  tracer.scalar(m_removed.size());
  for (Key key : m_removed) key.trace(tracer);
}

}  // namespace tickorder::js
