#include <algorithm>
#include <cstring>

#include "cli/check/claim_text.h"
#include "cli/check/judge.h"
#include "cli/check/spelling.h"
#include "cli/check/wording.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// Whether the answer gives some of the lines, in their order.
bool is_excerpt(const std::string& answer, std::vector<loop::Line> lines) {
  for (loop::Line& line : lines) line.stream = loop::Stream::Stderr;
  return AnswerMatcher(answer, AnswerMatcher::Strictness::Typed).accepts(lines);
}

/// A foreign line that is short and simple is a slip, where a longer one may be a description or another console's way.
bool is_simple(const std::string& line) {
  constexpr size_t kMostWords = 3;
  bool is_plain = std::ranges::none_of(line, [](char c) { return c & 0x80 || std::strchr("()[]{}<>?=/", c); });
  return is_value(line) || (is_plain && words_of(line).size() <= kMostWords && line.find("Error") == line.npos);
}

bool is_elided(const std::string& line) { return line.find("...") != line.npos || line.find("…") != line.npos; }

/// Why the real program may print lines that this run did not.
std::string outside_influence(const Grade& grade) {
  const loop::Outcome& outcome = grade.order.outcome;
  if (outcome.end == loop::End::Crash) return describe_crash(outcome);
  if (outcome.end != loop::End::Exit) return "the snippet does not end by itself: " + outcome.ending;
  if (outcome.lines.empty()) return "the snippet prints nothing by itself";
  if (!outcome.assumptions.empty()) return "the output rests on an assumption: " + outcome.assumptions.front();
  if (js::has_holes(outcome.text(loop::Stream::Stdout))) return "the output holds unknown values";
  if (std::string errors = outcome.text(loop::Stream::Stderr);
      js::has_holes(errors) || errors.find("Uncaught ") != errors.npos) {
    return "the snippet reports an error, which consoles show in different ways";
  }
  std::string_view code = grade.oracle->snippet().source.text();
  bool listens = code.find("addEventListener") != code.npos || code.find("onclick") != code.npos;
  return listens && grade.oracle->runtime() == Runtime::Browser ? "the page may be meant to be clicked" : "";
}

bool has_only_values(const Sifted& sifted) {
  return sifted.known + sifted.remarks == 0 && std::ranges::all_of(sifted.foreign, is_value);
}

/// Why a claim that fails should not be called wrong. Empty if it should.
std::string doubt_about(Grader& grader, const Grade& grade, const Sifted& sifted, Firmness firmness) {
  if (grade.expected_line &&
      may_show_same_object(grade.given, grade.order.outcome.lines[*grade.expected_line].content())) {
    return "the output holds an object, which consoles show in different ways";
  }
  if (std::ranges::any_of(sifted.foreign, is_elided)) return "the claim leaves something out";
  if (sifted.foreign.empty()) {
    bool is_abridged = is_excerpt(grade.sequence.value_or(""), grade.order.outcome.lines);
    if (!is_abridged) return grade.mistake == Mistake::Order ? "" : outside_influence(grade);
    if (firmness == Firmness::Guessed || sifted.remarks > 0) return "the claim gives only some of the lines";
    return outside_influence(grade);
  }
  if (std::string influence = outside_influence(grade); !influence.empty()) return influence;
  bool are_all_meant = sifted.meant == sifted.foreign.size();
  std::string unclear = fmt::format("\"{}\" is not printed, and may be a remark", sifted.foreign.front());
  if (firmness == Firmness::Guessed) {
    size_t given = words_of(grade.sequence.value_or("")).size();
    size_t printed = words_of(grade.order.outcome.text(loop::Stream::Stdout)).size();
    return are_all_meant && sifted.remarks == 0 && given == printed ? "" : unclear;
  }
  if (!are_all_meant && !std::ranges::all_of(sifted.foreign, is_simple)) return unclear;
  // A console echoes the value of what was pasted into it.
  bool may_be_asides = (!are_all_meant && std::ranges::all_of(sifted.foreign, may_be_heading)) ||
                       std::ranges::count(sifted.foreign, "undefined") > 0;
  return may_be_asides && grader.grade_runs(sifted.known_parts).result == Result::Right ? unclear : "";
}

/// A transcript is what some machine really printed, however slow it was.
bool is_possible_after_stall(const Grade& grade) {
  AnswerMatcher matcher(grade.sequence.value_or(""), AnswerMatcher::Strictness::Typed);
  return find_after_any_stall(*grade.oracle, matcher).found;
}

Grade grade_answers(Grader& grader, const std::vector<std::string>& answers) {
  return answers.size() == 1 ? grader.grade(answers.front()) : grader.grade_runs(answers);
}

/// Takes an answer that goes on after the output for several runs, one after the other.
Grade grade_as_repeats(Grader& grader, const Grade& whole, size_t remarks) {
  std::vector<std::string_view> lines = split_lines(*whole.sequence);
  if (whole.total == 0 || lines.size() % whole.total != 0) return whole;
  std::vector<std::string> runs;
  for (auto run = lines.begin(); run != lines.end(); run += static_cast<ptrdiff_t>(whole.total)) {
    runs.push_back(join({run, run + static_cast<ptrdiff_t>(whole.total)}, "\n"));
  }
  Grade each = grader.grade_runs(runs);
  return each.result == Result::Right && (remarks > 0 || each.listed > 1) ? each : whole;
}

/// The lines of the closest order, and those that only the others have.
std::vector<loop::Line> all_that_is_printed(Grader& grader, const Grade& grade) {
  std::vector<loop::Line> lines = grade.order.outcome.lines;
  if (grade.order.path.empty()) return lines;
  for (const explore::Race& race : grader.all_orders().races) {
    if (race.is_shuffle) continue;
    for (const explore::Race::Form& form : race.forms) lines.insert(lines.end(), form.lines.begin(), form.lines.end());
  }
  return lines;
}

Grade judge(Grader& grader, const Claim& claim, std::string_view code) {
  if (grader.options().exact && claim.firmness == Firmness::Certain)
    return grader.grade(join(claim.lines, "\n") + "\n");
  Runs runs = runs_of(claim);
  std::vector<std::string> answers = as_written(runs);
  if (answers.empty()) return claim.firmness == Firmness::Certain ? grader.grade("") : Grade();
  Grade grade = grade_answers(grader, answers);
  // A remark can pass for the unknown text of a snippet that prints nothing else.
  bool is_vacuous = claim.firmness <= Firmness::Guessed && !prints_known_text(grade.order.outcome.lines);
  if (is_vacuous) return {};
  if (grade.result == Result::Right || grade.mistake == Mistake::Race) return grade;

  Sifted sifted = sift(runs, all_that_is_printed(grader, grade), code);
  bool resembles_output = sifted.known > 0 || (sifted.meant > 0 && sifted.remarks == 0) || has_only_values(sifted);
  if (claim.firmness <= Firmness::Guessed && (sifted.answers.empty() || !resembles_output)) return {};
  if (sifted.answers.empty()) {
    if (claim.firmness != Firmness::Certain)
      grade.leave_undecided("the claim describes the output, and does not give it");
    return grade;
  }
  if (sifted.answers != answers) grade = grade_answers(grader, sifted.answers);
  if (grade.mistake == Mistake::Extra && sifted.answers.size() == 1)
    grade = grade_as_repeats(grader, grade, sifted.remarks);
  if (grade.result != Result::Wrong || grade.mistake == Mistake::Race || claim.firmness == Firmness::Certain)
    return grade;

  std::string doubt = !claim.doubt.empty() ? claim.doubt : runs.doubt;
  if (doubt.empty()) doubt = doubt_about(grader, grade, sifted, claim.firmness);
  if (doubt.empty() && !runs.other_runtime.empty() && grade.mistake != Mistake::Text) {
    doubt = fmt::format("the transcript is of {}, whose event loop is not modelled", runs.other_runtime);
  }
  if (doubt.empty() && runs.is_transcript && is_possible_after_stall(grade)) {
    doubt = "the transcript is possible, but only after a longer stall than --jitter allows";
  }
  if (!doubt.empty()) grade.leave_undecided(std::move(doubt));
  return grade;
}

}  // namespace

Grade judge_claim(Grader& grader, const Claim& claim, std::string_view code) {
  Grade grade = judge(grader, claim, code);
  grade.line = claim.line;
  return claim.firmness == Firmness::Borrowed && grade.result != Result::Right ? Grade() : grade;
}

std::string describe_crash(const loop::Outcome& outcome) {
  auto is_headline = [](const loop::Line& line) {
    return line.stream == loop::Stream::Stderr && !error_name(line.content()).empty();
  };
  auto headline = std::find_if(outcome.lines.rbegin(), outcome.lines.rend(), is_headline);
  return fmt::format("the snippet throws, perhaps for want of other code: {}",
                     headline == outcome.lines.rend() ? outcome.ending : headline->content());
}

bool seems_meant(const Claim& claim, std::string_view code) {
  if (claim.firmness != Firmness::Guessed) return claim.firmness != Firmness::Borrowed;
  return std::ranges::any_of(claim.lines, [&](std::string_view line) {
    line = before_remark(after_cue(line).value_or(trim(line)));
    if (line.empty()) return false;
    std::vector<std::string_view> words = words_of(line);
    auto is_quoted = [&](std::string_view text) { return is_quoted_in(code, text); };
    return is_value(line) || is_quoted(line) || (!words.empty() && std::ranges::all_of(words, is_quoted));
  });
}

}  // namespace tickorder::cli
