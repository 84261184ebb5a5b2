#pragma once

#include <cstdint>
#include <string_view>

#include "analyzer/source.h"

namespace tickorder::analyzer {

/// Syntax that some modelled runtime lacks.
enum class Feature : uint8_t {
  OptionalChaining,
  NullishCoalescing,
  LogicalAssignment,
  NumericSeparator,
  BigIntKey,
  ClassField,
  PrivateMethod,
  PrivateIn,
  StaticBlock,
  TopLevelAwait,
  ModuleSyntax,  ///< An import or export declaration, or import.meta.
  DynamicImport,
  ImportAttributes,
  StringExportName,
  RegExpIndicesFlag,
  RegExpSetsFlag,
  UsingDeclaration,
  TypeAnnotations,
};

struct FeatureUse {
  Feature feature;
  Site site;
};

/// As a sentence names it: "optional chaining (?.)".
std::string_view feature_name(Feature feature);

}  // namespace tickorder::analyzer
