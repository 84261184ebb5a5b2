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
  for (const Setting& setting : settings_beside(*grade.oracle)) {
    bool is_current = (kMaintainedNodes | only(Runtime::Browser)).contains(setting.runtime);
    if (!names_setting && (!is_current || setting.module != grade.oracle->module())) continue;
    auto is_right = [&](const explore::Oracle& there) {
      Grader grader(m_input.snippet, there.options(), m_options.check);
      return judge(grader).result == Result::Right;
    };
    if (!holds_on(setting, *grade.oracle, is_right)) continue;
    Setting own = setting_of(*grade.oracle);
    grade.leave_undecided(fmt::format("it is wrong {} but right {}, which may be meant",
                                      describe_changes(setting, {own}), describe_changes(own, {setting})));
    break;
  }
  return grade;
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

Grade Auditor::grade_all(std::span<const Claim> claims, std::span<const LineComment> comments) {
  // The first grade with each result.
  std::array<std::optional<Grade>, 4> first;
  auto& [right, wrong, undecided, unclaimed] = first;
  bool is_stated_claim_undecided = false;
  for (const Claim& claim : claims) {
    Grade grade = grade_claim(claim);
    if (grade.result == Result::Wrong && claim.firmness == Firmness::Certain) return grade;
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
