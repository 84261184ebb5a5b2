#include "cli/compare/groups.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/compare/hosts.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

using loop::ModuleKind;

bool is_same(const Group& a, const Group& b) {
  auto message = [](const Group& group) { return group.fault ? group.fault->message : ""; };
  if (a.answer.has_value() != b.answer.has_value() || message(a) != message(b)) return false;
  return !a.answer || have_same_orders(*a.answer, *b.answer);
}

class Grouping {
 public:
  explicit Grouping(const Input& input) : m_input(input) {}

  /// `neighbour`, which has been added, differs from `setting` in one respect.
  void add(Setting setting, std::optional<Setting> neighbour) {
    size_t index = index_for(setting);
    m_groups[index].settings.push_back(setting);
    if (neighbour && &group_of(*neighbour) < &m_groups[index]) separate(m_groups[index], setting, *neighbour);
  }

  std::vector<Group> finish() {
    if (std::ranges::none_of(m_groups, [](const Group& group) { return group.answer.has_value(); })) {
      throw Diagnostic(*m_groups.front().fault);
    }
    return std::move(m_groups);
  }

 private:
  /// A run that has been made, and the runtimes that need not repeat it.
  struct Known {
    ModuleKind module;
    RuntimeSet alike;
    size_t group;
  };

  explore::Oracle oracle(Setting setting) const { return {m_input.snippet, options_for(m_input.model, setting)}; }

  const Group& group_of(Setting setting) const {
    return *std::ranges::find_if(m_groups,
                                 [&](const Group& group) { return std::ranges::count(group.settings, setting); });
  }

  size_t index_for(Setting setting) {
    for (const Known& known : m_known) {
      if (known.module == setting.module && known.alike.contains(setting.runtime)) return known.group;
    }
    Group group;
    try {
      group.answer = oracle(setting).explore();
      group.fault = group.answer->refusal;
    } catch (const Diagnostic& fault) {
      group.fault = fault;
    }
    size_t index =
        std::ranges::find_if(m_groups, [&](const Group& each) { return is_same(each, group); }) - m_groups.begin();
    if (group.answer) m_known.push_back({setting.module, group.answer->alike, index});
    if (index == m_groups.size()) m_groups.push_back(std::move(group));
    return index;
  }

  void separate(Group& group, Setting setting, Setting neighbour) const {
    if (group.fault || group_of(neighbour).fault) return;
    std::optional<Separation> separation =
        setting.module == neighbour.module ? by_runtime(setting, neighbour) : by_module(group, setting, neighbour);
    if (separation && std::ranges::count(group.separations, separation->text, &Separation::text) == 0) {
      group.separations.push_back(std::move(*separation));
    }
  }

  std::optional<Separation> by_runtime(Setting setting, Setting neighbour) const {
    // The browser is asked about from Node's side, since a loop of its own consults none of Node's differences.
    bool is_browser = setting.runtime == Runtime::Browser;
    if (is_browser || neighbour.runtime == Runtime::Browser) {
      Setting page = is_browser ? setting : neighbour;
      Setting node = is_browser ? neighbour : setting;
      explain::Account cause =
          between_hosts(oracle(page), *group_of(page).answer, oracle(node), *group_of(node).answer);
      if (cause) return Separation{setting, neighbour, cause.rule, cause.text};
    }
    std::optional<Difference> difference =
        is_browser ? oracle(neighbour).separator(setting.runtime) : oracle(setting).separator(neighbour.runtime);
    if (!difference) return std::nullopt;
    bool is_own = difference->runtimes.contains(setting.runtime);
    Setting holder = is_own ? setting : neighbour;
    Setting other = is_own ? neighbour : setting;
    return Separation{setting, neighbour, difference->rule,
                      fmt::format("{}, but not {}, {}", describe_changes(other, {holder}),
                                  describe_changes(holder, {other}), difference->behaviour)};
  }

  Separation by_module(const Group& group, Setting setting, Setting neighbour) const {
    auto crashes = [](const Group& each) { return each.answer->orders.front().outcome.end == loop::End::Crash; };
    if (crashes(group) != crashes(group_of(neighbour))) {
      return {setting, neighbour, "module-entry",
              "an ES module is strict code, and has no require, module or __dirname"};
    }
    return {setting, neighbour, "module-entry", "an ES module is strict code, and starts later than a script does"};
  }

  const Input& m_input;
  std::vector<Group> m_groups;
  std::vector<Known> m_known;
};

/// As the snippet would be taken by default, or else as the only kind that might compile.
ModuleKind own_kind(const Input& input) {
  try {
    return explore::Oracle(input.snippet, input.model).module();
  } catch (const Diagnostic&) {
    return input.snippet.module.value_or(ModuleKind::CommonJs);
  }
}

}  // namespace

std::vector<Group> group_settings(const Input& input, std::vector<Runtime> runtimes) {
  bool is_page = input.snippet.language == loop::Language::Html;
  if (runtimes.empty() && is_page) runtimes = {Runtime::Browser};
  if (runtimes.empty()) runtimes.assign(kRuntimesFromNewest.begin(), kRuntimesFromNewest.end());
  std::vector<ModuleKind> kinds = {input.model.module.value_or(own_kind(input))};
  if (!input.model.module && !is_page) kinds.push_back(other_kind(kinds.front()));

  Grouping grouping(input);
  for (ModuleKind kind : kinds) {
    std::optional<Setting> neighbour;
    if (kind != kinds.front()) neighbour = {runtimes.front(), kinds.front()};
    for (Runtime runtime : runtimes) {
      if (runtime == Runtime::Browser && runtime != runtimes.front()) neighbour = {runtimes.front(), kind};
      grouping.add({runtime, kind}, neighbour);
      neighbour = {runtime, kind};
    }
  }
  return grouping.finish();
}

std::string describe_settings(const std::vector<Setting>& settings, bool names_kinds) {
  RuntimeSet scripts;
  RuntimeSet modules;
  for (Setting setting : settings) {
    RuntimeSet& set = setting.module == ModuleKind::Esm ? modules : scripts;
    set = set | only(setting.runtime);
  }
  if (!names_kinds) return describe_runtimes(scripts | modules);
  std::vector<std::string> parts;
  auto add = [&](RuntimeSet runtimes, std::string_view kind) {
    if (runtimes != RuntimeSet()) parts.push_back(fmt::format("{}, as {}", describe_runtimes(runtimes), kind));
  };
  add(scripts & modules, "either kind of module");
  add(scripts & ~modules, (scripts & ~modules) == only(Runtime::Browser) ? "a classic script" : "CommonJS");
  add(modules & ~scripts, "an ES module");
  return join(parts, "; ");
}

}  // namespace tickorder::cli
