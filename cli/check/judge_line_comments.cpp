#include <algorithm>
#include <map>

#include "cli/check/claim_text.h"
#include "cli/check/judge.h"
#include "cli/check/rank.h"
#include "cli/check/wording.h"
#include "cli/input/call_lines.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr size_t kMostWordsOfALine = 3;
/// A comment that fails is looked for among this many other calls' output.
constexpr size_t kMostCallsCompared = 50;

/// The lines that each line of the snippet printed in one run.
class Calls {
 public:
  Calls(const explore::Oracle& oracle, const explore::Order& order) : m_run(oracle.explain(order.path)) {
    for (size_t i = 0; i < m_run.record.prints.size(); ++i) {
      for (uint32_t line : lines_behind(oracle.snippet(), m_run.record, i)) m_lines[line].push_back(i);
    }
  }

  const loop::Outcome& outcome() const { return m_run.outcome; }

  /// Indices into the outcome's lines.
  std::span<const size_t> printed_by(const LineComment& comment) const {
    auto found = m_lines.find(comment.line);
    return found == m_lines.end() ? std::span<const size_t>() : found->second;
  }

  size_t times_called(const LineComment& comment) const {
    return std::ranges::count_if(printed_by(comment), [&](size_t i) { return !m_run.record.prints[i].continues; });
  }

  /// Whether `text`, with or without remarks, is what the call prints: in all, each time, or after a label.
  bool agrees(std::string_view text, const LineComment& call) const {
    std::vector<loop::Line> lines;
    for (size_t i : printed_by(call)) lines.push_back({outcome().lines[i].text});
    if (lines.size() == 1 && trim(lines[0].text).empty()) return is_among(before_remark(text), R"("" '' ``)");
    if (!prints_known_text(lines)) return false;
    bool repeats = std::ranges::count(lines, lines.front()) == std::ssize(lines);
    return std::ranges::any_of(shortenings(text), [&](std::string_view shorter) {
      AnswerMatcher matcher(shorter, AnswerMatcher::Strictness::Typed);
      return matcher.accepts(lines) || (repeats && matcher.accepts({&lines.front(), 1})) ||
             (is_value(shorter) && accepts_after_label(matcher, lines));
    });
  }

 private:
  static bool accepts_after_label(AnswerMatcher& matcher, std::vector<loop::Line> lines) {
    constexpr size_t kLongestLabel = 12;
    for (size_t words = 0; words < kLongestLabel; ++words) {
      for (loop::Line& line : lines) line.text.erase(0, line.text.find(' ') + 1);
      if (matcher.accepts(lines)) return true;
    }
    return false;
  }

  explore::Explained m_run;
  std::map<uint32_t, std::vector<size_t>> m_lines;
};

/// Judges the comments against one order.
class Comparison {
 public:
  Comparison(Grader& grader, const explore::Order& order, std::span<const LineComment> comments, std::string_view code)
      : m_calls(grader.oracle(), order), m_comments(comments), m_code(code) {
    m_grade = {.oracle = &grader.oracle(), .order = order, .line = comments.front().line};
    m_grade.total = count_stdout(order.outcome, order.outcome.lines.size());
  }

  Grade judge() {
    Grade by_text = judge_texts();
    std::vector<Ranked> ranked = ranks();
    // The right text does not excuse the wrong rank beside it.
    auto has_both = [&](const Ranked& each) { return comes_with_its_text(each); };
    if (by_text.result == Result::Right && !std::ranges::all_of(ranked, has_both)) return by_text;
    return ranked.empty() ? by_text : judge_ranks(std::move(ranked));
  }

 private:
  struct Ranked {
    Rank rank;
    const LineComment* comment;
    size_t line;
  };

  std::string_view content(size_t line) const { return m_calls.outcome().lines[line].content(); }

  Grade with(Result result, const LineComment& comment, std::string doubt = {}) const {
    Grade grade = m_grade;
    grade.result = result;
    grade.line = comment.line;
    grade.doubt = std::move(doubt);
    return grade;
  }

  Grade wrong_at(const LineComment& comment, size_t line, Mistake mistake, std::string_view given) const {
    Grade grade = with(Result::Wrong, comment);
    grade.mistake = mistake;
    grade.matched = count_stdout(m_calls.outcome(), line);
    grade.expected_line = line;
    grade.given = given;
    return grade;
  }

  Grade judge_texts() const {
    const LineComment* agreeing = nullptr;
    const LineComment* unclear = nullptr;
    const LineComment* unverified = nullptr;
    for (const LineComment& comment : m_comments) {
      std::string_view text = before_remark(after_cue(comment.text).value_or(comment.text));
      if (m_calls.agrees(comment.text, comment)) {
        if (!agreeing) agreeing = &comment;
      } else if (comment.is_indirect) {
        bool could_be_printed = !m_calls.printed_by(comment).empty() && !comment.is_beneath() && is_value(text);
        if (!unclear && could_be_printed) unclear = &comment;
      } else if (std::optional<Grade> slip = wrong_value_in(comment, text)) {
        return *slip;
      } else if (is_value(text) || (!comment.is_beneath() && is_printed_elsewhere(text))) {
        if (is_contradicted(comment, text))
          return wrong_at(comment, m_calls.printed_by(comment)[0], Mistake::Text, text);
        if (!unverified) unverified = &comment;
      } else if (!unclear && !comment.is_beneath() && !is_prose(text) && words_of(text).size() <= kMostWordsOfALine) {
        unclear = &comment;
      }
    }
    if (unverified) return with(Result::Undecided, *unverified, why_unverified(*unverified));
    if (agreeing && unclear)
      return with(Result::Undecided, *unclear, "the comment is not printed, and may be a remark");
    if (!agreeing) return {};
    Grade grade = with(Result::Right, *agreeing);
    grade.matched = grade.total;
    return grade;
  }

  /// A comment that has the form of all that its call prints, and another value somewhere: "0 1 2" for three times 3.
  std::optional<Grade> wrong_value_in(const LineComment& comment, std::string_view text) const {
    std::vector<std::string_view> given = words_of(text);
    if (given.size() < 2 || comment.is_beneath() || !m_calls.outcome().assumptions.empty()) return std::nullopt;
    std::optional<Grade> slip;
    auto next = given.begin();
    for (size_t line : m_calls.printed_by(comment)) {
      std::vector<std::string_view> printed = words_of(content(line));
      if (js::has_holes(content(line)) || content(line).find('{') != std::string_view::npos) return std::nullopt;
      if (printed.empty() || std::ssize(printed) > given.end() - next) return std::nullopt;
      std::string_view typed(next->begin(), next[std::ssize(printed) - 1].end());
      for (std::string_view word : printed) {
        if (word != *next && (!is_value(word) || !is_value(*next))) return std::nullopt;
        if (word != *next++ && !slip) slip = wrong_at(comment, line, Mistake::Text, typed);
      }
    }
    // One call's list of values is left to the rules for a value.
    bool is_plain_value = m_calls.printed_by(comment).size() == 1 && is_value(text);
    return next == given.end() && !is_plain_value ? slip : std::nullopt;
  }

  std::string why_unverified(const LineComment& comment) const {
    if (!m_calls.printed_by(comment).empty()) return "the comment cannot be matched with what its call prints";
    bool crashes = m_calls.outcome().end == loop::End::Crash;
    return crashes ? describe_crash(m_calls.outcome()) : "the call beside this comment never prints";
  }

  bool is_printed_elsewhere(std::string_view text) const {
    if (!is_quoted_in(m_code, text)) return false;
    return std::ranges::any_of(m_comments.first(std::min(m_comments.size(), kMostCallsCompared)),
                               [&](const LineComment& other) { return m_calls.agrees(text, other); });
  }

  /// Only a call that printed once, and something of the comment's own kind, surely contradicts it.
  bool is_contradicted(const LineComment& comment, std::string_view text) const {
    if (m_calls.times_called(comment) != 1 || !m_calls.outcome().assumptions.empty()) return false;
    size_t line = m_calls.printed_by(comment).front();
    std::string_view printed = content(line);
    if (js::has_holes(printed) || m_calls.outcome().lines[line].stream != loop::Stream::Stdout) return false;
    // A call that prints a literal leaves nothing to predict, so its comment is some other note.
    if (is_quoted_in(m_code, printed) && is_literal_call(printed)) return false;
    // Beside text, a number may as well be a delay or a rank.
    bool is_number = text.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_number && !is_value(printed.substr(printed.rfind(' ') + 1))) return false;
    if (text.front() == '[' || text.front() == '{') return is_value(printed) && !may_show_same_object(text, printed);
    return printed.find_first_of("[{") == std::string_view::npos;
  }

  bool is_literal_call(std::string_view printed) const {
    for (std::string_view quote : {"", "'", "\"", "`"}) {
      if (m_code.find(fmt::format("({0}{1}{0})", quote, printed)) != std::string_view::npos) return true;
    }
    return false;
  }

  /// The comments as ranks, if they can be: at least two, all different, and none a printed number in disguise.
  std::vector<Ranked> ranks() const {
    std::vector<Ranked> ranked;
    for (const LineComment& comment : m_comments) {
      std::optional<Rank> rank = comment.is_beneath() || comment.is_indirect
                                     ? std::nullopt
                                     : rank_in(after_cue(comment.text).value_or(comment.text));
      if (!rank || m_calls.printed_by(comment).empty()) continue;
      if (!rank->leads && !m_calls.agrees(rank->text, comment)) continue;
      size_t line = m_calls.printed_by(comment).front();
      bool may_be_value = !rank->is_marked && !is_literal_call(content(line)) && words_of(rank->text).empty() &&
                          content(line).find_first_of("0123456789") != std::string_view::npos;
      if (may_be_value || (rank->place > m_calls.outcome().lines.size() && rank->place != Rank::kLast)) return {};
      ranked.push_back({*rank, &comment, line});
    }
    std::ranges::sort(ranked, {}, [](const Ranked& each) { return each.rank.place; });
    auto tie = [](const Ranked& a, const Ranked& b) { return a.rank.place == b.rank.place; };
    return ranked.size() < 2 || std::ranges::adjacent_find(ranked, tie) != ranked.end() ? std::vector<Ranked>()
                                                                                        : ranked;
  }

  Grade judge_ranks(std::vector<Ranked> ranked) const {
    std::vector<Ranked> actual = ranked;
    std::ranges::sort(actual, {}, &Ranked::line);
    auto [given, real] = std::ranges::mismatch(ranked, actual, {}, &Ranked::line, &Ranked::line);
    if (given == ranked.end()) return judge_ranked_texts(ranked);
    if (std::ranges::is_sorted(ranked, {}, [](const Ranked& each) { return each.comment->line; }) &&
        !is_ordinal(*given)) {
      return with(Result::Undecided, *given->comment, "the numbers may only label the calls from the top down");
    }
    Grade grade = wrong_at(*given->comment, real->line, Mistake::Order, content(given->line));
    grade.given_line = given->line;
    return grade;
  }

  /// "2nd" and "2. timeout" give a place in the output, where "2" and "(2)" can be labels for the prose to refer to.
  bool is_ordinal(const Ranked& ranked) const {
    return ranked.rank.is_ordinal || (ranked.rank.leads && comes_with_its_text(ranked));
  }

  bool comes_with_its_text(const Ranked& ranked) const { return m_calls.agrees(ranked.rank.text, *ranked.comment); }

  Grade judge_ranked_texts(const std::vector<Ranked>& ranked) const {
    for (const Ranked& each : ranked) {
      std::string_view text = before_remark(each.rank.text);
      if (!is_value(text) || m_calls.agrees(each.rank.text, *each.comment)) continue;
      if (is_contradicted(*each.comment, text)) return wrong_at(*each.comment, each.line, Mistake::Text, text);
      return with(Result::Undecided, *each.comment, why_unverified(*each.comment));
    }
    Grade grade = with(Result::Right, m_comments.front());
    grade.matched = grade.total;
    return grade;
  }

  Calls m_calls;
  std::span<const LineComment> m_comments;
  std::string_view m_code;
  Grade m_grade;
};

}  // namespace

Grade judge_line_comments(Grader& grader, std::span<const LineComment> comments, std::string_view code) {
  // Most comments are remarks, and one run is enough to tell: no search for every order is spent on those.
  if (std::ranges::none_of(comments, [&](const LineComment& comment) { return seems_meant(comment, code); })) {
    AnswerMatcher nothing("", AnswerMatcher::Strictness::Typed);
    if (Comparison(grader, grader.oracle().find(nothing).order, comments, code).judge().result == Result::Unclaimed)
      return {};
  }
  const explore::Answer& answer = grader.all_orders();
  Grade likeliest;
  for (const explore::Order& order : answer.orders) {
    Grade grade = Comparison(grader, order, comments, code).judge();
    if (grade.result == Result::Right && !answer.refusal) {
      grader.count_orders(grade);
      return grade;
    }
    bool is_first = &order == &answer.orders.front();
    if (is_first || (grade.result == Result::Undecided && likeliest.result == Result::Wrong))
      likeliest = std::move(grade);
    if (likeliest.result == Result::Unclaimed) break;
  }
  if (likeliest.result == Result::Unclaimed) return likeliest;
  if (answer.refusal) {
    likeliest.leave_undecided("");
    likeliest.fault = answer.refusal;
  } else if (likeliest.result == Result::Wrong && !answer.complete) {
    likeliest.leave_undecided("the comments fit none of the orders that --max-orders allows");
  }
  return likeliest;
}

bool seems_meant(const LineComment& comment, std::string_view code) {
  std::string_view text = before_remark(after_cue(comment.text).value_or(comment.text));
  if (text.empty() || comment.is_indirect) return false;
  return (is_value(text) ||
          (!comment.is_beneath() && (rank_in(text).value_or(Rank{.leads = false}).leads || is_quoted_in(code, text))));
}

}  // namespace tickorder::cli
