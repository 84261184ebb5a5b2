#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"
#include "analyzer/source.h"
#include "analyzer/syntax/arena.h"
#include "analyzer/syntax/ast.h"
#include "analyzer/syntax/features.h"
#include "analyzer/syntax/limits.h"
#include "analyzer/syntax/scope.h"

namespace tickorder::analyzer {

/// The part of parsing that is the same for every goal, and takes most of its time.
struct Readings;

/// A name that is used and declared nowhere.
struct FreeName {
  Text name;
  Site first_use;
  /// Every use is the operand of `typeof`, as in a test for the host.
  bool only_in_typeof = false;
};

/// A source with its early errors checked and its names resolved.
struct Tree {
  /// What Detect chose: never Detect itself.
  Goal goal = Goal::Script;
  /// Of kind TopLevel; `is_async` when it has top-level await. Under CommonJs it has the wrapper's five parameters.
  Function* main = nullptr;
  /// Null without a prelude. Run its body and then `main`, as a closure made in its `body_scope`. It has five
  /// parameters of its own, which `main` cannot see, unless the goal is Script.
  Function* prelude = nullptr;
  /// In source order. They are in the body too, where they do nothing.
  std::vector<const Import*> imports;
  /// In order of first use.
  std::vector<FreeName> free_names;
  /// The first use of each feature, in no order.
  std::vector<FeatureUse> features;
  /// The patterns are not checked here. A bad one is an early error, so compile each before running anything.
  std::vector<std::pair<const RegExp*, Site>> regexps;
  uint32_t binding_count = 0;
  uint32_t scope_count = 0;
  std::shared_ptr<const Readings> readings;
  Arena arena;

  std::string_view text_as_run(const Site& site) const;
};

/// Reads `source`, which must outlive the result. Throws a Diagnostic.
Tree parse(const Source& source, const Options& options);

}  // namespace tickorder::analyzer
