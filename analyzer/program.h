#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"
#include "analyzer/source.h"
#include "analyzer/syntax/features.h"

namespace tickorder::analyzer {

struct Code;
struct Tree;

/// A name that is used and declared nowhere.
struct GlobalName {
  std::string name;
  Site first_use;
  /// Every use is the operand of `typeof`, as in a test for the host.
  bool only_in_typeof = false;
};

/// An `import` or `export ... from` declaration.
struct StaticImport {
  std::string specifier;
  Site site;
};

/// A call that prints or schedules, judged by how its callee is spelled.
struct CallSite {
  enum class Kind : uint8_t { Prints, Schedules };
  Kind kind;
  /// "console.log", "setTimeout", "fs.readFile", or for a method of any object, "then".
  std::string callee;
  /// Equal to the site that Vm::current_site gives during the call.
  Site site;
};

/// A call outside any optional chain, which can be wrapped in another without changing what it does.
struct WholeCall {
  /// Its site, which begins at the method's name, and all of its text.
  Span site;
  Span text;
};

struct RegExpLiteral {
  std::u16string pattern;
  std::u16string flags;
  Site site;
};

/// A compiled source. It never changes, so all runs share it.
struct Program {
  const Source* source = nullptr;
  /// What Detect chose: never Detect itself.
  Goal goal = Goal::Script;
  bool has_top_level_await = false;
  /// In order of first use.
  std::vector<GlobalName> free_names;
  /// The first use of each feature that some runtime lacks.
  std::vector<FeatureUse> features;
  /// These three are in source order.
  std::vector<StaticImport> imports;
  std::vector<CallSite> call_sites;
  std::vector<RegExpLiteral> regexps;
  std::vector<WholeCall> calls;

  /// The top level. With a prelude it is the prelude's, which returns the source's own as a function.
  const Code* entry = nullptr;
  bool has_prelude = false;
  /// Every function, indexed by Code::id.
  std::vector<std::shared_ptr<const Code>> functions;
  /// The code refers to it, for names and for the wording of errors.
  std::shared_ptr<const Tree> tree;
};

}  // namespace tickorder::analyzer
