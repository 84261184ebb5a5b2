#include "cli/variations.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "model/explain/words.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

using loop::ModuleKind;

std::set<std::string> outputs_of(const explore::Answer& answer) {
  std::set<std::string> outputs;
  for (const explore::Order& order : answer.orders) {
    outputs.insert(js::shape_of(order.outcome.text(loop::Stream::Stdout)));
  }
  return outputs;
}

/// A module is strict and is evaluated later than a script. Only these let a snippet that runs as both see that.
bool can_tell_module_kind(std::string_view code) {
  constexpr std::string_view kWitnesses[] = {"nextTick", "setImmediate", "MessageChannel",
                                             "this",     "arguments",    "typeof"};
  return std::ranges::any_of(kWitnesses, [&](std::string_view word) { return code.find(word) != code.npos; });
}

bool may_differ(const explore::Oracle& oracle, const explore::Answer& answer, Setting other) {
  if (other.runtime == oracle.runtime()) return can_tell_module_kind(oracle.snippet().source.text());
  return kMaintainedNodes.contains(other.runtime) && !answer.alike.contains(other.runtime);
}

bool crashes(const explore::Answer& answer) { return answer.orders.front().outcome.end == loop::End::Crash; }

bool differs(const explore::Oracle& oracle, const explore::Answer& answer, Setting other) {
  std::optional<explore::Oracle> there = oracle_for(oracle.snippet(), oracle.options(), other);
  if (!there) return false;
  explore::Answer theirs = there->explore();
  // That `require` fails in a module is no news.
  bool is_not_meant_for_it = other.module != oracle.module() && crashes(theirs) && !crashes(answer);
  if (theirs.refusal || is_not_meant_for_it) return false;
  return theirs.count != answer.count ||
         (answer.complete && theirs.complete && outputs_of(theirs) != outputs_of(answer));
}

}  // namespace

Setting setting_of(const explore::Oracle& oracle) { return {oracle.runtime(), oracle.module()}; }

std::vector<Setting> settings_beside(const explore::Oracle& oracle) {
  if (oracle.snippet().language == loop::Language::Html) return {};
  Setting own = setting_of(oracle);
  std::vector<Setting> settings = {
      {own.runtime, own.module == ModuleKind::Esm ? ModuleKind::CommonJs : ModuleKind::Esm}};
  for (Runtime runtime : kRuntimesFromNewest) {
    if (runtime != own.runtime) settings.push_back({runtime, own.module});
  }
  return settings;
}

std::optional<explore::Oracle> oracle_for(const loop::Snippet& snippet, explore::Options model, Setting setting) {
  model.runtime = setting.runtime;
  model.module = setting.module;
  try {
    return explore::Oracle(snippet, model);
  } catch (const Diagnostic&) {
    return std::nullopt;
  }
}

std::string describe_change(Setting from, Setting to) {
  bool is_browser = to.runtime == Runtime::Browser;
  if (from.runtime != to.runtime)
    return is_browser ? "in the browser" : fmt::format("on {}", runtime_title(to.runtime));
  return to.module == ModuleKind::Esm ? "as an ES module" : is_browser ? "as a classic script" : "as CommonJS";
}

std::optional<std::string> differs_elsewhere(const explore::Oracle& oracle, const explore::Answer& answer) {
  if (answer.refusal || oracle.runtime() == Runtime::Browser) return std::nullopt;
  std::vector<std::string> places;
  for (Setting other : settings_beside(oracle)) {
    if (may_differ(oracle, answer, other) && differs(oracle, answer, other)) {
      places.push_back(describe_change(setting_of(oracle), other));
    }
  }
  if (places.empty()) return std::nullopt;
  return fmt::format("the output differs {}; `tickorder compare` shows how", explain::listed(places));
}

}  // namespace tickorder::cli
