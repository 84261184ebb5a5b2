#include "cli/annotate/remarks.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cli/input/call_lines.h"
#include "cli/input/layout.h"
#include "cli/io/text.h"
#include "cli/render/summary.h"
#include "model/explain/reasons.h"

namespace tickorder::cli {
namespace {

/// A line that prints more often gives only its first reason, and one with more stretches of positions cuts the list.
constexpr size_t kMostReasons = 2;
constexpr size_t kMostStretches = 8;
/// The other orders are replayed to see what only they print, until this much has been recorded.
constexpr size_t kMostEventsReplayed = 1'000'000;

/// "2, 4-6, 9" for the indices 1, 3, 4, 5 and 8.
std::string positions_of(std::span<const size_t> outputs) {
  std::vector<std::string> stretches;
  for (size_t first = 0, last = 0; first < outputs.size(); first = ++last) {
    if (stretches.size() == kMostStretches)
      return fmt::format("{}, … ({} in all)", join(stretches, ", "), outputs.size());
    while (last + 1 < outputs.size() && outputs[last + 1] == outputs[last] + 1) ++last;
    stretches.push_back(std::to_string(outputs[first] + 1));
    if (last > first) stretches.back() += fmt::format("-{}", outputs[last] + 1);
  }
  return join(stretches, ", ");
}

class Annotator {
 public:
  Annotator(const explore::Oracle& oracle, const explore::Answer& answer)
      : m_oracle(oracle),
        m_answer(answer),
        m_first_line(oracle.snippet().source.position(0).line),
        m_run(oracle.explain(answer.orders.front().path)),
        m_reasons(oracle, m_run),
        m_racy(racy_lines(answer)) {
    m_racy.resize(m_run.outcome.lines.size());
  }

  Remarks remarks() {
    std::map<size_t, std::vector<size_t>> outputs;
    for (size_t i = 0; i < m_run.record.prints.size(); ++i) {
      std::vector<uint32_t> lines = lines_behind(m_oracle.snippet(), m_run.record, i);
      if (!lines.empty()) outputs[lines.front() - m_first_line].push_back(i);
    }
    Remarks remarks;
    for (const auto& [line, printed] : outputs) remarks[line] = describe(printed);
    add_silent_calls(remarks);
    return remarks;
  }

 private:
  bool is_own(const Site& site) const { return site && site.source != m_oracle.snippet().surroundings.prelude.get(); }
  size_t line_of(const Site& site) const { return site.line() - m_first_line; }

  std::string entry(std::span<const size_t> outputs, std::string_view lead) const {
    explain::Reason reason = m_reasons.of_line(outputs.front());
    bool is_racy = std::ranges::any_of(outputs, [&](size_t i) { return m_racy[i]; });
    return fmt::format("{}{} {}{}: {}", positions_of(outputs), is_racy ? " (racy)" : "", lead, reason.fired_by,
                       reason.why);
  }

  std::string describe(std::span<const size_t> outputs) const {
    auto begins_call = [&](size_t i) { return !m_run.record.prints[i].continues; };
    if (std::cmp_greater(std::ranges::count_if(outputs, begins_call), kMostReasons))
      return entry(outputs, "first from the ");
    std::vector<std::string> entries;
    for (auto begin = outputs.begin(), end = begin; begin != outputs.end(); begin = end) {
      end = std::find_if(begin + 1, outputs.end(), begins_call);
      entries.push_back(entry({begin, end}, ""));
    }
    return join(entries, " | #");
  }

  /// Adds the lines that were in the middle of a call when something was printed.
  void note_active_lines(const loop::Record& record, std::set<size_t>& lines) const {
    for (size_t i = 0; i < record.prints.size(); ++i) {
      for (uint32_t line : lines_behind(m_oracle.snippet(), record, i)) lines.insert(line - m_first_line);
    }
  }

  /// Returns whether that was every order.
  bool note_other_orders(std::set<size_t>& lines) const {
    size_t events = 0;
    for (const explore::Order& order : std::span(m_answer.orders).subspan(1)) {
      if (events > kMostEventsReplayed) return false;
      loop::Record record = m_oracle.explain(order.path).record;
      note_active_lines(record, lines);
      events += record.events.size();
    }
    return m_answer.complete || std::ranges::all_of(m_answer.races, &explore::Race::is_shuffle);
  }

  /// By the line where each begins, why a callback or the code after an await never ran.
  std::map<size_t, const explain::NeverRan*> unreached_lines(const std::vector<explain::NeverRan>& entries) const {
    std::map<size_t, const explain::NeverRan*> lines;
    // Entries come in source order, so that of an inner function replaces that of the one around it.
    for (const explain::NeverRan& entry : entries) {
      if (!is_own(entry.site)) continue;
      const Site& code = is_own(entry.callback) ? entry.callback : entry.site;
      bool is_await = code.span.begin < entry.site.span.begin && entry.site.span.end <= code.span.end;
      size_t last = line_of({code.source, {code.span.end, code.span.end}});
      for (size_t line = line_of(is_await ? entry.site : code); line <= last; ++line) lines[line] = &entry;
    }
    return lines;
  }

  void add_silent_calls(Remarks& remarks) const {
    const loop::Snippet& snippet = m_oracle.snippet();
    Layout layout = lay_out(snippet.source.text(), snippet.language);
    // A line that several writes make up is credited to only one of them.
    bool is_every_call_recorded = layout.code.find("process.std") == std::string::npos && !m_run.record.is_full;
    std::set<size_t> active;
    note_active_lines(m_run.record, active);
    std::vector<explain::NeverRan> never_ran = m_reasons.never_ran();
    std::map<size_t, const explain::NeverRan*> unreached = unreached_lines(never_ran);
    std::set<size_t> active_elsewhere;
    std::optional<bool> has_seen_all;

    std::vector<std::string_view> lines = split_lines(layout.code);
    for (size_t line = 0; line < lines.size(); ++line) {
      size_t call = find_printing_call(lines[line]);
      if (call == std::string_view::npos || remarks.contains(line) || active.contains(line)) continue;
      // A function that is handed on, as in `.then(console.log)`, may print from some other line.
      bool is_called_here = lines[line][lines[line].find_first_of("(),", call)] == '(';
      auto cause = unreached.find(line);
      if (cause == unreached.end() && !(is_called_here && is_every_call_recorded)) continue;

      if (!has_seen_all) has_seen_all = note_other_orders(active_elsewhere);
      if (active_elsewhere.contains(line)) {
        remarks[line] = "maybe (racy): it prints in another order, but not in the likeliest";
      } else if (!*has_seen_all) {
        remarks[line] = "maybe (racy): it does not print in the likeliest order";
      } else {
        remarks[line] = "never: " + (cause == unreached.end() ? why_not_reached() : why_not_run(*cause->second));
      }
    }
  }

  static std::string why_not_run(const explain::NeverRan& entry) {
    return fmt::format("{}: {}", entry.what, entry.why);
  }

  std::string why_not_reached() const {
    const loop::Outcome& outcome = m_run.outcome;
    if (outcome.end != loop::End::Crash || !outcome.ending_site) return "the run does not get to print here";
    return fmt::format("the run does not get to print here, and crashes on line {}", outcome.ending_site.line());
  }

  const explore::Oracle& m_oracle;
  const explore::Answer& m_answer;
  uint32_t m_first_line;
  explore::Explained m_run;
  explain::Reasons m_reasons;
  std::vector<bool> m_racy;
};

}  // namespace

Remarks remarks_on(const explore::Oracle& oracle, const explore::Answer& answer) {
  return Annotator(oracle, answer).remarks();
}

}  // namespace tickorder::cli
