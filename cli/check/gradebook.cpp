#include "cli/check/gradebook.h"

#include "cli/io/diagnostics.h"
#include "cli/io/text.h"
#include "cli/render/layout.h"
#include "model/explain/rules.h"

namespace tickorder::cli {
namespace {

constexpr size_t kIndent = 2;
/// An entry is its result, its stdout, this control, which is always escaped in either, and its stderr.
constexpr char kBetweenStreams = '\0';

std::string_view id_of(Result result) {
  constexpr std::array<std::string_view, kResults.size()> kIds = {"right", "wrong", "undecided", "unclaimed"};
  return kIds[static_cast<size_t>(result)];
}

std::string_view id_of(Mistake mistake) {
  constexpr std::string_view kIds[] = {"", "empty", "partial", "extra", "order", "text", "race"};
  return kIds[static_cast<size_t>(mistake)];
}

std::string label_of(const Grade& grade, const Writer& out) {
  constexpr std::array<Style, kResults.size()> kStyles = {Style::Green, Style::Red, Style::Yellow, Style::Red};
  std::string label(id_of(grade.result));
  if (grade.mistake == Mistake::Order || grade.mistake == Mistake::Text)
    label += fmt::format(" {}", id_of(grade.mistake));
  return out.paint(kStyles[static_cast<size_t>(grade.result)], label);
}

/// " [Node 26, CommonJS]".
std::string setting_note(const Grade& grade) {
  if (!grade.oracle) return "";
  bool is_module = grade.oracle->module() == loop::ModuleKind::Esm;
  std::string_view kind = is_module ? ", ES module" : grade.oracle->runtime() == Runtime::Browser ? "" : ", CommonJS";
  return fmt::format(" [{}{}]", runtime_title(grade.oracle->runtime()), kind);
}

void print_lesson(Writer& out, const Lesson& lesson) {
  auto print = [&](std::string_view lead, const std::string& text) {
    print_paragraph(out, fmt::format("  {} ", lead), Style::Cyan, printable(text), 2 * kIndent);
  };
  if (!lesson.why.empty()) print("why:", lesson.why);
  if (std::optional<explain::Rule> rule = explain::find_rule(lesson.rule)) {
    print("rule:", fmt::format("{} (tickorder rules {})", rule->title, rule->id));
  }
  if (!lesson.right_elsewhere.empty()) print("note:", "it would be right " + lesson.right_elsewhere);
}

std::string place_of(const Input& input) {
  const Source& source = input.snippet.source;
  return input.document.is_markdown ? fmt::format("{}:{}", source.name(), source.position(0).line) : source.name();
}

}  // namespace

Status Gradebook::add_answer(const Input& input, const Grade& grade) {
  if (grade.fault) {
    report(m_io.err, *grade.fault);
  } else if (grade.result == Result::Undecided) {
    print_grade(m_io.err, place_of(input), grade, "");
  }
  if (writes(Format::Json)) write_grade(m_io.out, input, grade);
  if (grade.result == Result::Undecided) return Status::CannotTell;
  if (writes(Format::Text)) print_grade(m_io.out, place_of(input), grade, setting_note(grade));
  return grade.result == Result::Right ? Status::Answered : Status::Wrong;
}

std::string Gradebook::write_entry(const Input& input, const Grade& grade, const std::string& where) const {
  Writer out = m_io.out.draft();
  Writer err = m_io.err.draft();
  bool is_reported = grade.result != Result::Unclaimed || m_options.check.require_claims;
  // In a tutorial, a plain right claim is no news.
  bool is_news = !checks_claims() || grade.result != Result::Right || static_cast<double>(grade.listed) < grade.orders;
  std::string place = fmt::format("{}:{}", where, grade.line != 0 ? grade.line : input.snippet.source.position(0).line);
  if (is_reported && writes(Format::Json)) write_grade(out, input, grade);
  if (grade.result == Result::Undecided) {
    bool has_site = grade.fault && grade.fault->site;
    print_grade(err, place, grade, has_site ? fmt::format(" ({})", cli::place_of(grade.fault->site)) : "");
  } else if (is_reported && is_news && writes(Format::Text)) {
    print_grade(out, place, grade, setting_note(grade));
  }
  return static_cast<char>(grade.result) + out.text() + kBetweenStreams + err.text();
}

Status Gradebook::add_entry(std::string_view entry) {
  auto result = static_cast<Result>(entry.front());
  ++m_counts[static_cast<size_t>(result)];
  std::vector<std::string_view> streams = split(entry.substr(1), kBetweenStreams);
  if (!streams[0].empty()) writes(Format::Json) ? m_json.literal(trim(streams[0])) : m_io.out.write(streams[0]);
  if (!streams[1].empty()) m_io.err.write(streams[1]);
  if (result == Result::Undecided) return Status::CannotTell;
  bool fails = result == Result::Wrong || (result == Result::Unclaimed && m_options.check.require_claims);
  return fails ? Status::Wrong : Status::Answered;
}

void Gradebook::batch(const std::function<void()>& add_entries) {
  if (!writes(Format::Json)) {
    add_entries();
    if (writes(Format::Text)) print_counts();
    return;
  }
  m_json.object([&] {
    m_json.key("schema").number(1);
    m_json.key("answers").array(add_entries);
    for (Result result : kResults) m_json.key(id_of(result)).number(count(result));
  });
}

void Gradebook::print_grade(Writer& out, std::string_view place, const Grade& grade, std::string_view setting) const {
  out.print("{}: {}: {}{}\n", out.paint(Style::Bold, escape_controls(place)), label_of(grade, out),
            printable(finding_of(grade)), out.paint(Style::Dim, setting));
  print_lesson(out, lesson_of(grade, m_options.check));
}

void Gradebook::write_grade(Writer& out, const Input& input, const Grade& grade) const {
  Lesson lesson = lesson_of(grade, m_options.check);
  bool has_wrong_line = grade.result == Result::Wrong && grade.mistake != Mistake::Race;
  JsonWriter json(out);
  json.object([&] {
    if (grade.line == 0 && grade.result != Result::Unclaimed) json.key("schema").number(1);
    json.key("file").string(input.snippet.source.name());
    if (input.document.is_markdown) json.key("block").number(input.number);
    if (grade.line != 0) json.key("line").number(grade.line);
    json.key("runtime").string_or_null(grade.oracle ? runtime_id(grade.oracle->runtime()) : "");
    json.key("module").string_or_null(grade.oracle ? module_id(grade.oracle->module()) : "");
    json.key("result").string(id_of(grade.result));
    json.key("matched").number(grade.matched);
    json.key("total").number(grade.total);
    has_wrong_line ? json.key("first_wrong").number(grade.matched + 1) : json.key("first_wrong").null();
    json.key("mistake").string_or_null(id_of(grade.mistake));
    json.key("given").string_or_null(has_wrong_line ? grade.given : "");
    has_wrong_line&& grade.expected_line
        ? json.key("expected").string(grade.order.outcome.lines[*grade.expected_line].content())
        : json.key("expected").null();
    grade.result == Result::Right || grade.mistake == Mistake::Race ? json.key("orders").number(grade.orders)
                                                                    : json.key("orders").null();
    json.key("message").string(finding_of(grade));
    json.key("why").string_or_null(lesson.why);
    json.key("rule").string_or_null(lesson.rule);
    json.key("right_elsewhere").string_or_null(lesson.right_elsewhere);
  });
}

void Gradebook::print_counts() {
  std::vector<std::string> counts;
  for (Result result : kResults) {
    if (result != Result::Unclaimed || checks_claims())
      counts.push_back(fmt::format("{} {}", count(result), id_of(result)));
  }
  m_io.out.print("{}\n", m_io.out.paint(Style::Bold, join(counts, ", ")));
}

}  // namespace tickorder::cli
