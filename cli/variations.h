#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/explore/oracle.h"

/// The same snippet on other runtimes, and as the other kind of module.
namespace tickorder::cli {

/// The Nodes from the newest back, then the browser.
inline constexpr auto kRuntimesFromNewest = [] {
  auto runtimes = kAllRuntimes;
  std::reverse(runtimes.begin(), std::ranges::find(runtimes, kNewestNode) + 1);
  return runtimes;
}();

struct Setting {
  Runtime runtime;
  loop::ModuleKind module;
  bool operator==(const Setting&) const = default;
};

loop::ModuleKind other_kind(loop::ModuleKind kind);
Setting setting_of(const explore::Oracle& oracle);
/// Those that differ from the oracle's in one respect: the other module kind, then each runtime from the newest Node.
std::vector<Setting> settings_beside(const explore::Oracle& oracle);
explore::Options options_for(explore::Options model, Setting setting);
/// Puts a question to an oracle like this one, but for another setting. False if the snippet cannot be run there.
bool holds_on(Setting setting, const explore::Oracle& oracle,
              const std::function<bool(const explore::Oracle&)>& question);
/// "Node 10, 18 to 26 and the browser".
std::string describe_runtimes(RuntimeSet runtimes);
/// What sets `others`, which are beside `from`, apart from it: "on Node 10 and 12, and as an ES module".
std::string describe_changes(Setting from, const std::vector<Setting>& others);

/// Whether a snippet might run as both kinds, and see that a module is strict and starts later than a script.
bool can_tell_module_kind(const loop::Snippet& snippet);
/// Whether both list the same outputs on stdout and the same ends, and count as many.
bool have_same_orders(const explore::Answer& a, const explore::Answer& b);

/// For the default view: one sentence, with no final stop, if another maintained Node or the other module kind would
/// print something else. It runs the snippet again only where `answer` does not already show that nothing differs.
std::optional<std::string> differs_elsewhere(const explore::Oracle& oracle, const explore::Answer& answer);

}  // namespace tickorder::cli
