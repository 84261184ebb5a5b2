#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/input/inputs.h"
#include "cli/variations.h"

namespace tickorder::cli {

/// Why a setting gives other orders than its neighbour does.
struct Separation {
  Setting setting;
  Setting neighbour;
  /// The id of a rule.
  std::string_view rule;
  /// A clause.
  std::string text;
};

/// The settings that give the same orders.
struct Group {
  std::vector<Setting> settings;
  /// Empty if the snippet does not compile there.
  std::optional<explore::Answer> answer;
  /// Why it does not compile, or why the model cannot tell.
  std::optional<Diagnostic> fault;
  std::vector<Separation> separations;
};

/// Runs the snippet on each of `runtimes`, or on all, as both kinds of module unless one is asked for. The first group
/// has the first runtime, and the kind that the snippet is by default. Throws a Diagnostic if it compiles nowhere.
std::vector<Group> group_settings(const Input& input, std::vector<Runtime> runtimes);

/// "Node 18 to 26 and the browser as CommonJS; Node 10 as an ES module".
std::string describe_settings(const std::vector<Setting>& settings, bool names_kinds);

}  // namespace tickorder::cli
