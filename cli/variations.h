#pragma once

#include <algorithm>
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

Setting setting_of(const explore::Oracle& oracle);
/// Those that differ from the oracle's in one respect: the other module kind, then each runtime from the newest Node.
std::vector<Setting> settings_beside(const explore::Oracle& oracle);
/// Empty if the snippet does not compile there.
std::optional<explore::Oracle> oracle_for(const loop::Snippet& snippet, explore::Options model, Setting setting);
/// What sets `to` apart from `from`: "on Node 10", "in the browser", "as an ES module".
std::string describe_change(Setting from, Setting to);

/// For the default view: one sentence, with no final stop, if another maintained Node or the other module kind would
/// print something else. It runs the snippet again only where `answer` does not already show that nothing differs.
std::optional<std::string> differs_elsewhere(const explore::Oracle& oracle, const explore::Answer& answer);

}  // namespace tickorder::cli
