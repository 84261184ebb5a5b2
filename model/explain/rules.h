#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace tickorder::explain {

/// An ordering rule: one page of docs/rules/, whose file name is its id.
struct Rule {
  std::string_view id;
  /// The rule in one line: the page's heading.
  std::string_view title;
  /// The whole page, in Markdown.
  std::string_view page;
};

/// In order of id.
std::vector<Rule> all_rules();
std::optional<Rule> find_rule(std::string_view id);

}  // namespace tickorder::explain
