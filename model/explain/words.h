#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "model/loop/output.h"
#include "model/loop/record.h"

/// Small pieces of English that reasons and views share.
namespace tickorder::explain {

/// Clauses about one thing, and the rule that they rest on.
struct Account {
  std::string_view rule;
  std::string text;

  explicit operator bool() const { return !text.empty(); }
  /// Appends a clause, unless it is empty. Its rule, if it has one, takes over.
  void add(const Account& clause, std::string_view separator = "; ");
  /// Appends a clause that helps but does not decide, if the whole can still be read at a glance.
  void add_aside(std::string_view clause);
};

/// As the JSON spells them: "timers", "nextTick". Queue::None is "".
std::string_view phase_id(loop::Phase phase);
std::string_view queue_id(loop::Queue queue);
/// "main script", "microtask queue", "timers phase (2)".
std::string moment_name(const loop::Moment& moment, bool with_iteration = true);

/// A line of output in double quotes, cut short if it is long.
std::string quote(const loop::Line& line);
/// What a call calls, as the snippet spells it: "Promise.resolve". Empty if that is long, or more than names.
std::string_view callee_of(const Site& call);
/// "1 turn", "3 turns".
std::string counted(double count, std::string_view noun);
std::string counted(std::integral auto count, std::string_view noun) {
  return counted(static_cast<double>(count), noun);
}
/// "100 ms", "1 to 50 ms".
std::string milliseconds(double least, double most);
/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items);

}  // namespace tickorder::explain
