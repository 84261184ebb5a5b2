#include "cli/check/grader.h"

#include <algorithm>
#include <set>

#include "cli/check/wording.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// The parts of "a, b or b, a".
std::vector<std::string> alternatives_in(std::string_view answer) {
  std::vector<std::string> parts(1);
  for (std::string_view line : split_lines(answer)) {
    for (std::string_view word : split(line, ' ')) {
      if (is_or(word)) {
        parts.emplace_back();
      } else {
        parts.back().append(word) += ' ';
      }
    }
    parts.back() += '\n';
  }
  return parts;
}

/// What the answer has in place of `expected`, as far as its separators tell.
std::string first_item(const Parting& parting, std::string_view expected, bool is_exact, bool is_last) {
  std::string_view rest = parting.rest;
  if (is_exact) return std::string(rest.substr(0, rest.find('\n')));
  size_t end = rest.find('\n');
  if (!parting.has_lines && !is_last) {
    end = 0;
    char separator = parting.has_commas ? ',' : ' ';
    for (auto within = std::ranges::count(expected, separator); within >= 0 && end != rest.npos; --within) {
      end = rest.find(separator, end + 1);
    }
  }
  return std::string(trim(rest.substr(0, end)));
}

void describe_mistake(Grade& grade, const Parting& parting, bool is_exact) {
  const loop::Outcome& outcome = grade.order.outcome;
  grade.matched = count_stdout(outcome, parting.line.value_or(outcome.lines.size()));
  grade.expected_line = parting.line;
  grade.given_line = parting.later_line;
  std::string_view expected = parting.line ? outcome.lines[*parting.line].content() : "";
  grade.given = first_item(parting, expected, is_exact, grade.matched + 1 >= grade.total);
  if (parting.rest.empty()) {
    grade.mistake = grade.matched == 0 ? Mistake::Empty : Mistake::Partial;
  } else if (parting.later_line) {
    grade.mistake = Mistake::Order;
    grade.given = outcome.lines[*parting.later_line].content();
  } else {
    grade.mistake = parting.line ? Mistake::Text : Mistake::Extra;
  }
}

}  // namespace

AnswerMatcher::Strictness strictness_of(const CheckOptions& options) {
  return options.exact ? AnswerMatcher::Strictness::Exact : AnswerMatcher::Strictness::Typed;
}

explore::Search find_after_any_stall(const explore::Oracle& oracle, AnswerMatcher& matcher) {
  explore::Options model = oracle.options();
  model.jitter.reset();
  return explore::Oracle(oracle.snippet(), model).find(matcher);
}

size_t count_stdout(const loop::Outcome& outcome, size_t count) {
  return std::ranges::count(std::span(outcome.lines).first(count), loop::Stream::Stdout, &loop::Line::stream);
}

bool prints_known_text(std::span<const loop::Line> lines) {
  return std::ranges::any_of(lines,
                             [](const loop::Line& line) { return LinePattern(line.content()).has_known_text(); });
}

Grader::Grader(const loop::Snippet& snippet, const explore::Options& model, const CheckOptions& options)
    : m_oracle(snippet, model), m_options(options) {}

const explore::Answer& Grader::all_orders() {
  if (!m_all_orders) m_all_orders = m_oracle.explore();
  if (m_all_orders->refusal) m_fault = m_all_orders->refusal;
  return *m_all_orders;
}

Grade Grader::grade_one(const std::string& answer) {
  AnswerMatcher matcher(answer, strictness_of(m_options));
  explore::Search search = m_oracle.find(matcher);
  Grade grade{.result = Result::Right, .oracle = &m_oracle, .order = std::move(search.order), .sequence = answer};
  const loop::Outcome& outcome = grade.order.outcome;
  grade.matched = grade.total = count_stdout(outcome, outcome.lines.size());
  if (search.found) return grade;
  if (outcome.refusal) m_fault = outcome.refusal;

  grade.result = Result::Wrong;
  describe_mistake(grade, matcher.parting_from(outcome.lines), m_options.exact);
  bool agrees_so_far = grade.mistake == Mistake::Extra || grade.mistake == Mistake::Partial;
  if (search.refusal) {
    grade.leave_undecided("");
    grade.fault = std::move(search.refusal);
  } else if (outcome.end == loop::End::Endless && agrees_so_far && !m_options.exact) {
    grade.leave_undecided("the snippet never ends, and the answer agrees with it as far as both go");
  }
  return grade;
}

Grade Grader::grade_runs(std::span<const std::string> runs) {
  std::set<std::string> outputs;
  Grade grade;
  for (const std::string& run : runs) {
    Grade next = grade_one(run);
    if (next.result == Result::Wrong) return next;
    if (runs.size() > 1) outputs.insert(js::shape_of(next.order.outcome.text(loop::Stream::Stdout)));
    if (grade.result == Result::Unclaimed || next.result == Result::Undecided) grade = std::move(next);
  }
  grade.listed = std::max<size_t>(outputs.size(), 1);
  if (grade.result == Result::Right) count_orders(grade);
  return grade;
}

Grade Grader::grade(const std::string& answer) {
  Grade whole = grade_runs({&answer, 1});
  if (whole.result != Result::Wrong || whole.mistake == Mistake::Race || m_options.exact) return whole;
  std::vector<std::string> runs = alternatives_in(answer);
  if (runs.size() == 1) return whole;
  Grade each = grade_runs(runs);
  // Otherwise "or" is more likely a word of some line.
  return each.result != Result::Wrong || each.mistake == Mistake::Race || whole.mistake == Mistake::Extra ? each
                                                                                                          : whole;
}

void Grader::count_orders(Grade& grade) {
  // A run that met no choice is the only one.
  if (grade.order.path.empty() || (m_options.quiet && !m_options.unique)) return;
  const explore::Answer& answer = all_orders();
  grade.orders = answer.count;
  grade.may_have_more_orders = !answer.is_counted;
  if (!m_options.unique) return;
  if (static_cast<double>(grade.listed) < answer.count) {
    grade.result = Result::Wrong;
    grade.mistake = Mistake::Race;
  } else if (answer.refusal) {
    grade.leave_undecided("");
    grade.fault = answer.refusal;
  }
}

}  // namespace tickorder::cli
