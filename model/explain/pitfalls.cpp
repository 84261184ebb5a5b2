// Mistakes that the record alone cannot name. Each is read off the source near a place that the record gives.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "model/explain/accounts.h"
#include "model/js/symbolic_text.h"

namespace tickorder::explain {
namespace {

constexpr std::string_view kSpace = " \t\r\n";
constexpr size_t kNowhere = std::string_view::npos;
/// How far above a call its loop may begin, in bytes.
constexpr size_t kLoopReach = 600;

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$'; }

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string_view last_name(std::string_view text) {
  auto other = std::find_if_not(text.rbegin(), text.rend(), is_name_character);
  return text.substr(other.base() - text.begin());
}

/// Removes the name at the start of `text`, and the space around it.
std::string_view take_name(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  std::string_view name = text.substr(0, std::ranges::find_if_not(text, is_name_character) - text.begin());
  text.remove_prefix(name.size());
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return name;
}

bool mentions(std::string_view code, std::string_view name) {
  for (size_t at = 0; (at = code.find(name, at)) != kNowhere; at += name.size()) {
    size_t end = at + name.size();
    bool is_part = at > 0 && (is_name_character(code[at - 1]) || code[at - 1] == '.');
    if (!is_part && (end == code.size() || !is_name_character(code[end]))) return true;
  }
  return false;
}

/// The name of the function that gets `argument` as its first, if any.
std::string_view receiver_of(const Site& argument) {
  if (!argument) return {};
  std::string_view before = without_trailing_space(argument.source->text({0, argument.span.begin}));
  return before.ends_with('(') ? last_name(without_trailing_space(before.substr(0, before.size() - 1))) : "";
}

struct LoopHead {
  Site site;
  std::string_view keyword;
  std::string_view variable;
};

/// The nearest `for (var i` or `for (let i` above `site`.
std::optional<LoopHead> loop_above(const Site& site) {
  uint32_t begin = site.span.begin - std::min<uint32_t>(site.span.begin, kLoopReach);
  std::string_view above = site.source->text({begin, site.span.begin});
  for (size_t at = above.size(); at > 0 && (at = above.rfind("for", at - 1)) != kNowhere;) {
    std::string_view head = above.substr(at);
    if (take_name(head) != "for" || !head.starts_with('(')) continue;
    head.remove_prefix(1);
    std::string_view keyword = take_name(head);
    auto offset = static_cast<uint32_t>(begin + at);
    if (keyword != "var" && keyword != "let") return std::nullopt;
    return LoopHead{{site.source, {offset, offset}}, keyword, take_name(head)};
  }
  return std::nullopt;
}

/// A line next to this one, printed by the same code in a callback from another round of the same loop.
std::optional<size_t> sibling_of(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  for (size_t other : {line - 1, line + 1}) {
    const loop::Print& near = story.print(other);
    const Job& mine = story.job(print.job);
    const Job& theirs = story.job(near.job);
    if (near.site == print.site && near.job != print.job && theirs.site == mine.site &&
        theirs.scheduled_by == mine.scheduled_by) {
      return other;
    }
  }
  return std::nullopt;
}

}  // namespace

Account argument_pitfall(const Story& story, const Site& call) {
  static constexpr std::array<std::string_view, 8> kWantCallbacks = {
      "setTimeout", "setInterval", "setImmediate", "nextTick", "queueMicrotask", "then", "catch", "finally"};
  std::string_view callee = receiver_of(call);
  if (std::ranges::find(kWantCallbacks, callee) == kWantCallbacks.end()) return {};
  bool is_method = callee == "then" || callee == "catch" || callee == "finally";
  return {"arguments-run-first", fmt::format("{}{}{} is given a call, not a function, so that call runs now",
                                             is_method ? "." : "", callee, story.on(call))};
}

Account for_each_pitfall(const Story& story, JobId await) {
  const Site& function = story.job(await).callback;
  std::string_view callee = receiver_of(function);
  if (callee != "forEach" && callee != "map") return {};
  return {"foreach-does-not-wait",
          fmt::format("{}{} has returned without waiting for the {}", callee, story.on(function), story.call(await))};
}

Account loop_variable_pitfall(const Story& story, size_t line) {
  const loop::Print& print = story.print(line);
  const Job& job = story.job(print.job);
  if (!job.site || !print.site || job.origin.kind == JobKind::Await) return {};
  std::optional<size_t> sibling = sibling_of(story, line);
  std::optional<LoopHead> loop = sibling ? loop_above(job.site) : std::nullopt;
  if (!loop || loop->variable.empty() || print.site.span.begin < loop->site.span.begin ||
      !mentions(print.site.text(), loop->variable)) {
    return {};
  }
  // The output has to bear it out: a closure around each round gives even a `var` a copy of its own.
  const std::vector<loop::Line>& lines = story.outcome().lines;
  bool prints_alike = js::shape_of(lines[line].text) == js::shape_of(lines[*sibling].text);
  if (prints_alike != (loop->keyword == "var")) return {};
  if (!prints_alike) {
    // With let all is as expected, which is worth saying only in the well-known loop of timers.
    if (!job.timer || job.timer->least != job.timer->most) return {};
    return {"var-shares-one-binding",
            fmt::format("let gives each round of the loop{} its own {}", story.on(loop->site), loop->variable)};
  }
  return {"var-shares-one-binding", fmt::format("var makes one {} for all rounds, and the loop{} has already ended",
                                                loop->variable, story.on(loop->site))};
}

}  // namespace tickorder::explain
