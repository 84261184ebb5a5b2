#include "cli/compare/hosts.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/explain/reasons.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

/// An order of one host, and how far the closest order of the other agrees with it.
struct Parting {
  const explore::Order* order = nullptr;
  const explore::Order* closest = nullptr;
  /// How many lines of stdout they share.
  size_t shared = 0;
};

std::vector<std::string> stdout_of(const explore::Order& order) {
  std::vector<std::string> lines;
  for (const loop::Line& line : order.outcome.lines) {
    if (line.stream == loop::Stream::Stdout) lines.push_back(js::shape_of(line.text));
  }
  return lines;
}

/// The likeliest order of `own` that `other` lacks, if any.
Parting first_parting(const explore::Answer& own, const explore::Answer& other) {
  for (const explore::Order& order : own.orders) {
    std::vector<std::string> lines = stdout_of(order);
    Parting parting{&order};
    for (const explore::Order& rival : other.orders) {
      std::vector<std::string> theirs = stdout_of(rival);
      if (theirs == lines && rival.outcome.end == order.outcome.end) parting.order = nullptr;
      size_t shared = std::ranges::mismatch(lines, theirs).in1 - lines.begin();
      if (!parting.closest || shared > parting.shared) parting = {parting.order, &rival, shared};
    }
    if (parting.order) return parting;
  }
  return {};
}

/// Among all the lines, the place of the one that follows `count` lines of stdout.
size_t place_after(const loop::Outcome& outcome, size_t count) {
  size_t place = 0;
  for (; place < outcome.lines.size(); ++place) {
    if (outcome.lines[place].stream == loop::Stream::Stdout && count-- == 0) break;
  }
  return place;
}

}  // namespace

explain::Account between_hosts(const explore::Oracle& browser, const explore::Answer& in_browser,
                               const explore::Oracle& node, const explore::Answer& in_node) {
  for (const explore::Answer* answer : {&in_browser, &in_node}) {
    for (const std::string& hint : answer->orders.front().outcome.hints) {
      if (hint.starts_with("Only ")) return {"api-availability", "only" + hint.substr(4, hint.find(':') - 4)};
    }
  }
  if (in_node.orders.front().outcome.end == loop::End::Crash) {
    return {"browser-errors", "an error that nothing catches ends Node, but a page only reports it and goes on"};
  }
  Parting parting = first_parting(in_browser, in_node);
  bool is_browsers = parting.order != nullptr;
  if (!is_browsers) parting = first_parting(in_node, in_browser);
  if (!parting.order) return {};
  std::vector<std::string> lines = stdout_of(*parting.order);
  if (parting.shared == lines.size() || std::ranges::count(stdout_of(*parting.closest), lines[parting.shared]) == 0) {
    return {};
  }
  const explore::Oracle& oracle = is_browsers ? browser : node;
  explore::Explained run = oracle.explain(parting.order->path);
  size_t line = place_after(run.outcome, parting.shared);
  explain::Reason reason = explain::Reasons(oracle, run).of_line(line);
  return {reason.rule, fmt::format("only {} can {} be output {}: {}", is_browsers ? "in the browser" : "on Node",
                                   explain::quote(run.outcome.lines[line]), parting.shared + 1, reason.why)};
}

}  // namespace tickorder::cli
