#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/runtimes/runtime.h"

/// The property names that the real runtimes define, as scripts/generate-names recorded them.
/// A path is as Builtin::path describes it. A symbol is spelt "@@iterator" or "@@for:x".
namespace tickorder {

inline constexpr std::string_view kGlobalPath = "globalThis";

struct RealName {
  std::string_view name;
  RuntimeSet runtimes;
  /// Those in which it is also enumerable.
  RuntimeSet enumerable;
};

/// The names of one built-in object.
class RealObject {
 public:
  /// Nothing if the path was not recorded.
  static std::optional<RealObject> at(std::string_view path);

  /// Its sets are empty if no runtime has it as an own property.
  RealName own(std::string_view name) const;
  /// Where a prototype has it, other than Object.prototype and Function.prototype.
  RuntimeSet inherited(std::string_view name) const;
  std::vector<RealName> own_names() const;
  /// The runtimes that list their names in the order of own_names().
  RuntimeSet in_order() const { return m_in_order; }

 private:
  RuntimeSet m_in_order;
  std::string_view m_prototypes;
  std::string_view m_names;
};

/// The runtimes in which the object at `path` has or inherits `name`.
RuntimeSet runtimes_with(std::string_view path, std::string_view name);
/// The runtimes in which `require` or `import` finds this built-in module: "fs", "node:fs", "node:test".
RuntimeSet runtimes_with_module(std::string_view specifier);

}  // namespace tickorder
