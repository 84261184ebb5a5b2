#include "cli/check/auditor.h"

#include <algorithm>

#include "cli/annotate/comments.h"
#include "cli/check/judge.h"
#include "cli/check/wording.h"
#include "cli/io/text.h"
#include "cli/variations.h"

namespace tickorder::cli {
namespace {

/// Of the grades on several runtimes, the one that is most in the answer's favour counts.
bool is_kinder(const Grade& a, const Grade& b) {
  constexpr std::array kKindness = {3, 1, 2, 0};
  return kKindness[static_cast<size_t>(a.result)] > kKindness[static_cast<size_t>(b.result)];
}

/// Whether a claim that is wrong in one setting was more likely written for another, though it is not right there.
bool comes_closer(const Grade& there, const Grade& here) {
  if (there.result == Result::Unclaimed) return false;
  if (there.matched > here.matched) return true;
  const loop::Outcome& outcome = there.order.outcome;
  // A page goes on after an error, as it does for want of Node's names.
  bool runs_there =
      outcome.end == loop::End::Exit && outcome.text(loop::Stream::Stderr).find("Uncaught ") == std::string::npos;
  return there.result == Result::Undecided && runs_there &&
         outcome.text(loop::Stream::Stdout) != here.order.outcome.text(loop::Stream::Stdout);
}

/// Whether a function's body is nothing but a comment, as in an exercise that gives the results to aim for.
bool has_blank_to_fill(const Layout& layout) {
  return std::ranges::any_of(layout.comments, [&](const Comment& comment) {
    constexpr size_t kLongestBlank = 1000;
    std::string_view code = layout.code;
    size_t reach = std::min<size_t>(comment.span.begin, kLongestBlank);
    std::string_view before = trim(code.substr(comment.span.begin - reach, reach));
    if (!before.ends_with('{') || !trim(code.substr(comment.span.end, kLongestBlank)).starts_with('}')) return false;
    before = trim(before.substr(0, before.size() - 1));
    return before.ends_with(')') || before.ends_with("=>");
  });
}

bool misses_a_value(const Grade& grade) {
  return grade.mistake == Mistake::Text && grade.order.outcome.lines[*grade.expected_line].content() == "undefined";
}

std::string without_comments(std::string text, const Layout& layout) {
  for (const Comment& comment : layout.comments) {
    std::fill(text.begin() + comment.span.begin, text.begin() + comment.span.end, ' ');
  }
  return text;
}

}  // namespace

void Auditor::start_graders() {
  if (!m_graders.empty()) return;
  if (m_options.runtimes.size() < 2 || m_input.block.directives.runtime) {
    m_graders.emplace_back(m_input.snippet, m_input.model, m_options.check);
    return;
  }
  std::optional<Diagnostic> first_fault;
  explore::Options model = m_input.model;
  for (Runtime runtime : m_options.runtimes) {
    model.runtime = runtime;
    try {
      m_graders.emplace_back(m_input.snippet, model, m_options.check);
    } catch (const Diagnostic& fault) {
      if (!first_fault) first_fault = fault;
    }
  }
  if (m_graders.empty()) throw *first_fault;
}

template <typename Judge>
Grade Auditor::on_any_runtime(const Judge& judge) {
  start_graders();
  Grade best;
  for (Grader& grader : m_graders) {
    Grade grade = judge(grader);
    if (is_kinder(grade, best)) best = std::move(grade);
    if (best.result == Result::Right) break;
  }
  return best;
}

template <typename Judge>
Grade Auditor::giving_benefit(const Judge& judge, std::string_view context) {
  Grade grade = on_any_runtime(judge);
  if (grade.result != Result::Wrong || grade.mistake == Mistake::Race || m_input.model.runtime) return grade;
  // A tutorial that names no runtime is as likely to be about the browser, or any Node that is still in use.
  bool names_setting = mentions_setting(context);
  Setting own = setting_of(*grade.oracle);
  Grade closest = grade;
  for (const Setting& setting : settings_beside(*grade.oracle)) {
    bool is_current = (kMaintainedNodes | only(Runtime::Browser)).contains(setting.runtime);
    if (!names_setting && (!is_current || setting.module != own.module)) continue;
    Grade there;
    try {
      there =
          judge(m_other_graders.emplace_back(m_input.snippet, options_for(m_input.model, setting), m_options.check));
    } catch (const Diagnostic&) {
      continue;
    }
    if (there.result == Result::Right) {
      grade.leave_undecided(fmt::format("it is wrong {} but right {}, which may be meant",
                                        describe_changes(setting, {own}), describe_changes(own, {setting})));
      grade.holds_elsewhere = true;
      return grade;
    }
    if (closest.result == Result::Wrong && comes_closer(there, closest)) closest = std::move(there);
  }
  return closest;
}

Grade Auditor::grade_answer(const std::string& answer) {
  return on_any_runtime([&](Grader& grader) { return grader.grade(answer); });
}

bool Auditor::is_right_for(size_t block, const Claim& claim) {
  bool is_right = false;
  try {
    m_inputs->peek(m_input.document, block, [&](const Input& rival) {
      Grader grader(rival.snippet, rival.model, m_options.check);
      is_right = judge_claim(grader, claim, rival.snippet.source.text()).result == Result::Right;
    });
  } catch (const Diagnostic&) {
    return false;
  }
  return is_right;
}

Grade Auditor::grade_claim(const Claim& claim) {
  auto judge = [&](Grader& grader) { return judge_claim(grader, claim, m_code); };
  if (claim.firmness == Firmness::Certain) return on_any_runtime(judge);
  Grade grade = giving_benefit(judge, claim.introduction + "\n" + join(claim.lines, "\n"));
  if (grade.result != Result::Wrong || grade.mistake == Mistake::Race) return grade;
  for (size_t rival : claim.rivals) {
    if (!is_right_for(rival, claim)) continue;
    grade.leave_undecided(
        fmt::format("this is the output of block {}, so it is unclear whose it is meant to be", rival + 1));
    break;
  }
  return grade;
}

Grade Auditor::grade_all(std::span<const Claim> claims, std::vector<LineComment> comments) {
  // The first grade with each result.
  std::array<std::optional<Grade>, 4> first;
  auto& [right, wrong, undecided, unclaimed] = first;
  bool is_stated_claim_undecided = false;
  for (const Claim& claim : claims) {
    Grade grade = grade_claim(claim);
    if (grade.result == Result::Wrong && claim.firmness == Firmness::Certain) return grade;
    // The output of the whole snippet says nothing of the call that it happens to stand next to.
    auto opens_claim = [&](const LineComment& comment) { return comment.written_on == claim.line; };
    if (grade.result == Result::Right || grade.holds_elsewhere) std::erase_if(comments, opens_claim);
    is_stated_claim_undecided |= grade.result == Result::Undecided && claim.firmness >= Firmness::Stated;
    std::optional<Grade>& slot = first[static_cast<size_t>(grade.result)];
    if (!slot) slot = std::move(grade);
  }
  if (right && wrong && wrong->mistake != Mistake::Race) {
    wrong->leave_undecided(fmt::format("the claim on line {} is right, so this one may be of other code", right->line));
  }
  if (wrong) return *wrong;
  if (is_stated_claim_undecided) return *undecided;

  auto is_meant = [&](const LineComment& comment) { return seems_meant(comment, m_code); };
  if (!comments.empty() && (!right || std::ranges::any_of(comments, is_meant))) {
    Grade grade = giving_benefit([&](Grader& grader) { return judge_line_comments(grader, comments, m_code); }, "");
    if (grade.result == Result::Wrong || (!right && grade.result != Result::Unclaimed)) return grade;
  }
  return right ? *right : undecided.value_or(Grade());
}

Grade Auditor::grade_claims(std::span<const Claim> fences, Inputs& inputs) {
  m_inputs = &inputs;
  const Source& written = m_input.snippet.source;
  loop::Language language = m_input.snippet.language;
  // The comments that `annotate` wrote claim nothing.
  Source source("", without_annotations(written.text(), language), written.position(0));
  Layout layout = lay_out(source.text(), language);
  CommentClaims found = claims_in_comments(source, layout);
  found.claims.insert(found.claims.end(), fences.begin(), fences.end());
  if (found.claims.empty() && found.beside_calls.empty()) return {};
  m_code = without_comments(source.text(), layout);

  Grade grade;
  try {
    grade = grade_all(found.claims, found.beside_calls);
    bool is_certain = std::ranges::count(found.claims, Firmness::Certain, &Claim::firmness) > 0;
    if (!is_certain && misses_a_value(grade) && has_blank_to_fill(layout)) {
      grade.leave_undecided("a function's body is left to be written");
    }
    if (grade.result != Result::Unclaimed) return grade;
    grade.fault = m_graders.front().fault();
    if (!grade.fault) return grade;
  } catch (const Diagnostic& fault) {
    grade.fault = fault;
  }
  // With no whole output to compare, only the wording can tell a claim from a remark.
  auto is_meant = [&](const auto& claim) { return seems_meant(claim, m_code); };
  auto claim = std::ranges::find_if(found.claims, is_meant);
  auto comment = std::ranges::find_if(found.beside_calls, is_meant);
  if (claim == found.claims.end() && comment == found.beside_calls.end()) return {};
  return {.result = Result::Undecided,
          .fault = grade.fault,
          .line = claim != found.claims.end() ? claim->line : comment->line};
}

}  // namespace tickorder::cli
