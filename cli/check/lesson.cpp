#include "cli/check/lesson.h"

#include <fmt/core.h>

#include "cli/check/grader.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/variations.h"
#include "model/explain/reasons.h"
#include "model/explain/why.h"
#include "model/explain/words.h"
#include "model/js/symbolic_text.h"

namespace tickorder::cli {
namespace {

std::string lines(size_t count) { return explain::counted(static_cast<double>(count), "line"); }

std::string how_possible(const Grade& grade) {
  if (grade.orders <= 1) return grade.total == 0 ? "nothing is printed" : lines(grade.total);
  if (static_cast<double>(grade.listed) >= grade.orders && !grade.may_have_more_orders)
    return fmt::format("all {} orders", grade.listed);
  return fmt::format("possible, {} of {}{}{}", grade.listed, grade.may_have_more_orders ? "at least " : "",
                     explain::counted(grade.orders, "order"),
                     grade.order.only_in_standard ? ", though Chromium does not print it" : "");
}

/// In quotes, unless it has its own. A long text is shown from a little before `focus`.
std::string quote(std::string_view text, size_t focus) {
  constexpr size_t kWidest = 60;
  if (text.empty()) return "an empty line";
  size_t begin = text.size() > kWidest && focus > kWidest / 2 ? focus - kWidest / 3 : 0;
  while ((text[begin] & 0xC0) == 0x80) --begin;
  std::string shown = (begin > 0 ? "…" : "") + shorten(escape_controls(text.substr(begin)), kWidest);
  return text.starts_with('"') || text.starts_with('\'') ? shown : fmt::format("\"{}\"", shown);
}

std::string describe_mistake(const Grade& grade) {
  const loop::Outcome& outcome = grade.order.outcome;
  std::string printed = grade.expected_line ? js::show_holes(outcome.lines[*grade.expected_line].content()) : "";
  std::string typed = js::show_holes(grade.given);
  size_t difference = std::ranges::mismatch(printed, typed).in1 - printed.begin();
  std::string expected = quote(printed, difference);
  std::string given = quote(typed, difference);
  size_t place = grade.matched + 1;
  switch (grade.mistake) {
    case Mistake::Empty: return fmt::format("the answer is empty, but the output begins with {}", expected);
    case Mistake::Partial:
      return fmt::format("the answer stops after {} of {}; {} comes next", grade.matched, lines(grade.total), expected);
    case Mistake::Extra:
      return fmt::format("the output ends after {}, but the answer goes on with {}", lines(grade.total), given);
    case Mistake::Order: return fmt::format("output line {} is {}, not {}, which comes later", place, expected, given);
    case Mistake::Text:
      if (printed == typed)
        return fmt::format("output line {} is {}, but the answer ends it differently", place, expected);
      return fmt::format("output line {} is {}, not {}", place, expected, given);
    case Mistake::Race:
    case Mistake::None: break;
  }
  return how_possible(grade) + ", and --unique asks for the only one";
}

void add_reason(Lesson& lesson, const Grade& grade) {
  explore::Explained run = grade.oracle->explain(grade.order.path);
  explain::Reasons reasons(*grade.oracle, run);
  if (!grade.expected_line || *grade.expected_line >= run.outcome.lines.size()) {
    lesson.why = reasons.ending();
  } else if (grade.given_line && *grade.given_line < run.outcome.lines.size()) {
    explain::Account verdict = explain::argue(reasons.story(), *grade.expected_line, *grade.given_line).verdict;
    lesson = {std::move(verdict.text), verdict.rule};
  } else {
    explain::Reason reason = reasons.of_line(*grade.expected_line);
    std::string place = reason.site ? fmt::format(" on line {}", reason.site.line()) : "";
    lesson = {fmt::format("it is printed{}, from the {}: {}", place, reason.fired_by, reason.why), reason.rule};
    // Whoever mistakes a value that the script prints straight away has missed no rule of ordering.
    if (grade.mistake == Mistake::Text && lesson.rule == "main-script-first") lesson.rule = {};
  }
}

std::string where_right(const Grade& grade, const CheckOptions& options) {
  const explore::Oracle& oracle = *grade.oracle;
  AnswerMatcher matcher(*grade.sequence, strictness_of(options));
  auto is_right = [&](const explore::Oracle& there) {
    explore::Search search = there.find(matcher);
    // An answer that merely stops where the snippet breaks is not right in any useful sense.
    return search.found &&
           (search.order.outcome.end != loop::End::Crash || grade.order.outcome.end == loop::End::Crash);
  };
  std::vector<Setting> settings = settings_beside(oracle);
  std::erase_if(settings, [&](Setting setting) { return !holds_on(setting, oracle, is_right); });
  std::vector<std::string> places;
  if (!settings.empty()) {
    places.push_back(describe_changes(setting_of(oracle), settings));
  } else if (oracle.module() == loop::ModuleKind::CommonJs && can_tell_module_kind(oracle.snippet())) {
    // The newest Node starts most modules as it does scripts, and the others do not.
    RuntimeSet runtimes;
    for (Runtime runtime : kAllRuntimes) {
      if (holds_on({runtime, loop::ModuleKind::Esm}, oracle, is_right)) runtimes = runtimes | only(runtime);
    }
    if (runtimes != RuntimeSet()) places.push_back("as an ES module on " + describe_runtimes(runtimes));
  }
  if (explore::Search search = find_after_any_stall(oracle, matcher); search.found) {
    places.push_back(fmt::format("if the machine stalls for {} ms", search.order.stall));
  }
  return join(places, ", and ");
}

}  // namespace

std::string finding_of(const Grade& grade) {
  switch (grade.result) {
    case Result::Right: return how_possible(grade);
    case Result::Wrong: return describe_mistake(grade);
    case Result::Undecided: return grade.fault ? describe(*grade.fault) : grade.doubt;
    case Result::Unclaimed: break;
  }
  return "no output is claimed";
}

Lesson lesson_of(const Grade& grade, const CheckOptions& options) {
  Lesson lesson;
  if (grade.result != Result::Wrong || grade.mistake == Mistake::Race || grade.mistake == Mistake::Empty) return lesson;
  add_reason(lesson, grade);
  if (grade.sequence) lesson.right_elsewhere = where_right(grade, options);
  return lesson;
}

}  // namespace tickorder::cli
