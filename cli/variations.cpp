#include "cli/variations.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/io/text.h"
#include "model/explain/words.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

using loop::ModuleKind;

std::set<std::pair<std::string, loop::End>> outputs_of(const explore::Answer& answer) {
  std::set<std::pair<std::string, loop::End>> outputs;
  for (const explore::Order& order : answer.orders) {
    outputs.emplace(js::shape_of(order.outcome.text(loop::Stream::Stdout)), order.outcome.end);
  }
  return outputs;
}

bool may_differ(const explore::Oracle& oracle, const explore::Answer& answer, Setting other) {
  if (other.runtime == oracle.runtime()) return can_tell_module_kind(oracle.snippet());
  return kMaintainedNodes.contains(other.runtime) && !answer.alike.contains(other.runtime);
}

bool crashes(const explore::Answer& answer) { return answer.orders.front().outcome.end == loop::End::Crash; }

bool differs(const explore::Oracle& oracle, const explore::Answer& answer, const explore::Oracle& there,
             const explore::Answer& theirs) {
  // That `require` fails in a module is no news.
  bool is_not_meant_for_it = there.module() != oracle.module() && crashes(theirs) && !crashes(answer);
  if (theirs.refusal || is_not_meant_for_it) return false;
  // Two lists that were cut short may just have been cut differently.
  if (answer.complete || theirs.complete) return !have_same_orders(answer, theirs);
  return (answer.is_counted && theirs.count > answer.count) || (theirs.is_counted && answer.count > theirs.count);
}

}  // namespace

ModuleKind other_kind(ModuleKind kind) { return kind == ModuleKind::Esm ? ModuleKind::CommonJs : ModuleKind::Esm; }

Setting setting_of(const explore::Oracle& oracle) { return {oracle.runtime(), oracle.module()}; }

std::vector<Setting> settings_beside(const explore::Oracle& oracle) {
  if (oracle.snippet().language == loop::Language::Html) return {};
  Setting own = setting_of(oracle);
  std::vector<Setting> settings = {{own.runtime, other_kind(own.module)}};
  for (Runtime runtime : kRuntimesFromNewest) {
    if (runtime != own.runtime) settings.push_back({runtime, own.module});
  }
  return settings;
}

explore::Options options_for(explore::Options model, Setting setting) {
  model.runtime = setting.runtime;
  model.module = setting.module;
  return model;
}

bool holds_on(Setting setting, const explore::Oracle& oracle,
              const std::function<bool(const explore::Oracle&)>& question) {
  try {
    return question(explore::Oracle(oracle.snippet(), options_for(oracle.options(), setting)));
  } catch (const Diagnostic&) {
    return false;
  }
}

std::string describe_runtimes(RuntimeSet runtimes) {
  std::vector<std::string> items;
  auto number = [](size_t i) { return runtime_id(kAllRuntimes[i]).substr(std::string_view("node").size()); };
  auto has_node = [&](size_t i) { return kAllRuntimes[i] != Runtime::Browser && runtimes.contains(kAllRuntimes[i]); };
  for (size_t first = 0, last = 0; first < kAllRuntimes.size(); first = ++last) {
    if (!has_node(first)) continue;
    while (has_node(last + 1)) ++last;
    if (last == first + 1) last = first;
    items.push_back(fmt::format("{}{}", items.empty() ? "Node " : "", number(first)));
    if (last > first) items.back() += fmt::format(" to {}", number(last));
  }
  if (runtimes.contains(Runtime::Browser)) items.emplace_back("the browser");
  return explain::listed(items);
}

std::string describe_changes(Setting from, const std::vector<Setting>& others) {
  RuntimeSet runtimes;
  for (Setting other : others) runtimes = runtimes | only(other.runtime);
  RuntimeSet nodes = runtimes & up_to(kNewestNode) & ~only(from.runtime);
  bool is_browser = from.runtime == Runtime::Browser;
  std::vector<std::string> places;
  if (nodes != RuntimeSet()) places.push_back("on " + describe_runtimes(nodes));
  if (runtimes.contains(Runtime::Browser) && !is_browser) places.emplace_back("in the browser");
  if (runtimes.contains(from.runtime)) {
    places.emplace_back(from.module != ModuleKind::Esm ? "as an ES module"
                        : is_browser                   ? "as a classic script"
                                                       : "as CommonJS");
  }
  return join(places, ", and ");
}

bool can_tell_module_kind(const loop::Snippet& snippet) {
  std::string_view code = snippet.source.text();
  constexpr std::string_view kWitnesses[] = {"nextTick", "setImmediate", "MessageChannel",
                                             "this",     "arguments",    "typeof"};
  auto mentions = [&](std::string_view word) { return code.find(word) != std::string_view::npos; };
  return std::ranges::any_of(kWitnesses, mentions) && !mentions("require(") && !mentions("import ");
}

bool have_same_orders(const explore::Answer& a, const explore::Answer& b) {
  return a.complete == b.complete && (a.complete || a.count == b.count) && outputs_of(a) == outputs_of(b);
}

std::optional<std::string> differs_elsewhere(const explore::Oracle& oracle, const explore::Answer& answer) {
  if (answer.refusal || oracle.runtime() == Runtime::Browser) return std::nullopt;
  // The runtimes that are sure to agree with one that has been asked.
  RuntimeSet same;
  RuntimeSet different;
  auto differs_there = [&](const explore::Oracle& there) {
    bool is_same_kind = there.module() == oracle.module();
    if (is_same_kind && (same | different).contains(there.runtime())) return different.contains(there.runtime());
    explore::Answer theirs = there.explore(std::max(answer.count, static_cast<double>(oracle.options().max_orders)));
    bool result = differs(oracle, answer, there, theirs);
    RuntimeSet& known = result ? different : same;
    if (is_same_kind) known = known | theirs.alike;
    return result;
  };
  std::vector<Setting> places;
  for (Setting other : settings_beside(oracle)) {
    if (may_differ(oracle, answer, other) && holds_on(other, oracle, differs_there)) {
      places.push_back(other);
    }
  }
  if (places.empty()) return std::nullopt;
  return fmt::format("the output differs {}; `tickorder compare` shows how",
                     describe_changes(setting_of(oracle), places));
}

}  // namespace tickorder::cli
