#include "model/explain/rules.h"

#include <algorithm>

#include "model/explain/embedded.h"

namespace tickorder::explain {
namespace {

std::string_view id_of(const EmbeddedFile& page) { return page.name.substr(0, page.name.rfind('.')); }

Rule rule_of(const EmbeddedFile& page) {
  std::string_view heading = page.text.substr(0, page.text.find('\n'));
  return {id_of(page), heading.substr(heading.find(' ') + 1), page.text};
}

}  // namespace

std::vector<Rule> all_rules() {
  std::vector<Rule> rules;
  for (const EmbeddedFile& page : rule_pages()) rules.push_back(rule_of(page));
  std::ranges::sort(rules, {}, &Rule::id);
  return rules;
}

std::optional<Rule> find_rule(std::string_view id) {
  for (const EmbeddedFile& page : rule_pages()) {
    if (id_of(page) == id) return rule_of(page);
  }
  return std::nullopt;
}

}  // namespace tickorder::explain
