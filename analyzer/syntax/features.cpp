#include "analyzer/syntax/features.h"

namespace tickorder::analyzer {

std::string_view feature_name(Feature feature) {
  switch (feature) {
    case Feature::OptionalChaining: return "optional chaining (?.)";
    case Feature::NullishCoalescing: return "nullish coalescing (?\?)";
    case Feature::LogicalAssignment: return "logical assignment";
    case Feature::NumericSeparator: return "a numeric separator";
    case Feature::BigIntKey: return "a BigInt as a property name";
    case Feature::ClassField: return "a class field";
    case Feature::PrivateMethod: return "a private method";
    case Feature::PrivateIn: return "a private name before 'in'";
    case Feature::StaticBlock: return "a static block";
    case Feature::TopLevelAwait: return "top-level await";
    case Feature::ModuleSyntax: return "module syntax";
    case Feature::DynamicImport: return "import()";
    case Feature::ImportAttributes: return "import attributes";
    case Feature::StringExportName: return "a string as an imported or exported name";
    case Feature::RegExpIndicesFlag: return "the regular expression flag d";
    case Feature::RegExpSetsFlag: return "the regular expression flag v";
    case Feature::UsingDeclaration: return "a using declaration";
    case Feature::TypeAnnotations: return "TypeScript";
  }
  return {};
}

}  // namespace tickorder::analyzer
