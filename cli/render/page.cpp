#include "cli/render/page.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "cli/io/text.h"
#include "cli/render/summary.h"
#include "model/explain/accounts.h"
#include "model/explain/rules.h"
#include "model/explain/trace.h"

namespace tickorder::cli {
namespace {

using explain::Action;
using explain::Step;

constexpr size_t kMaxOrders = 24;
constexpr size_t kMaxSteps = 600;
constexpr size_t kMaxLines = 5000;

/// Writes one order as the frames that the page steps through.
class Film {
 public:
  Film(JsonWriter& json, const Replay& replay, std::set<std::string_view>& rules)
      : m_json(json), m_replay(replay), m_story(replay.story()), m_rules(rules) {}

  void write() {
    m_json.key("frames").array([&] {
      explain::trace(
          m_story, kMaxSteps, [&](const Step& step) { write_step(step); },
          [&](const explain::Fold& fold) { m_skipped = explain::describe_fold(fold, "step"); });
    });
    m_json.key("jobs").object([&] {
      for (loop::JobId id : m_waiting) m_json.key(std::to_string(id)).string(m_story.name(id));
    });
    const std::vector<loop::Line>& lines = m_replay.outcome().lines;
    m_json.key("total").number(lines.size());
    m_json.key("output").array_of(std::span(lines).first(std::min(lines.size(), kMaxLines)),
                                  [&](const loop::Line& line) {
                                    m_json.object([&] {
                                      m_json.key("text").string(printable(line.content()));
                                      m_json.key("stderr").boolean(line.stream == loop::Stream::Stderr);
                                    });
                                  });
  }

 private:
  void write_step(const Step& step) {
    const loop::Job& job = m_story.job(step.job);
    std::string name = m_story.name(step.job);
    m_printed = step.lines_before;
    Site start = job.origin.kind == loop::JobKind::Await || !job.callback ? m_story.site_of(step.job) : job.callback;
    write_frame(step, name + " starts", explain::job_account(m_story, step.job), start, step.before);
    for (const Action& action : step.actions) {
      explain::Account why;
      if (action.kind == Action::Kind::Prints) {
        m_printed = action.line + 1;
        explain::Reason reason = m_replay.reasons().of_line(action.line);
        why = {reason.rule, std::move(reason.why)};
      }
      write_frame(step, action.is_aside() ? action.text : name + " " + action.text, why, action.site, action.after);
    }
  }

  void write_frame(const Step& step, std::string_view action, const explain::Account& why, const Site& site,
                   const explain::Queues& queues) {
    const loop::Moment& moment = m_story.job(step.job).started;
    if (!why.rule.empty()) m_rules.insert(why.rule);
    m_json.object([&] {
      m_json.key("action").string(printable(action));
      m_json.key("why").string(printable(why.text));
      m_json.key("rule").string(why.rule);
      m_json.key("skipped").string(std::exchange(m_skipped, {}));
      m_json.key("line").number(site.source == m_story.snippet().surroundings.prelude.get() ? 0 : site.line());
      m_json.key("phase").string(explain::phase_id(moment.phase));
      m_json.key("queue").string(explain::queue_id(moment.queue));
      m_json.key("iteration").number(moment.iteration);
      m_json.key("clock").string(explain::describe_clock(moment));
      m_json.key("printed").number(m_printed);
      m_json.key("queues").array_of(queues, [&](const explain::QueueContents& queue) { write_queue(queue); });
    });
  }

  /// Its size, then the jobs at its front.
  void write_queue(const explain::QueueContents& queue) {
    m_json.array([&] {
      m_json.number(queue.size);
      for (loop::JobId id : queue.front) m_json.number(*m_waiting.insert(id).first);
    });
  }

  JsonWriter& m_json;
  const Replay& m_replay;
  const explain::Story& m_story;
  std::set<std::string_view>& m_rules;
  std::set<loop::JobId> m_waiting;
  std::string m_skipped;
  size_t m_printed = 0;
};

void write_notes(JsonWriter& json, const std::vector<Note>& notes) {
  json.array_of(notes, [&](const Note& note) {
    json.object([&] {
      json.key("label").string(printable(note.label));
      json.key("text").string(printable(note.text));
      json.key("rows").array_of(note.rows, [&](const Note::Row& row) {
        json.array_of(std::array{&row.term, &row.detail},
                      [&](const std::string* text) { json.string(printable(*text)); });
      });
    });
  });
}

void write_orders(JsonWriter& json, const Report& report, size_t count, std::set<std::string_view>& rules) {
  for (size_t index = 0; index < count; ++index) {
    report.replay(index, [&](const Replay& replay) {
      json.object([&] {
        Note heading = order_note(report, replay);
        json.key("label").string(heading.label);
        json.key("when").string(printable(heading.text));
        write_notes(json.key("notes"), ending_notes(replay));
        Film(json, replay, rules).write();
      });
    });
  }
}

std::string data_of(const Report& report, size_t first) {
  const Source& source = report.input().snippet.source;
  std::vector<Note> notes = race_notes(report);
  notes.push_back(verdict_note(report));
  append(notes, advice_notes(report));
  std::set<std::string_view> rules;

  Writer buffer;
  JsonWriter json(buffer);
  json.object([&] {
    json.key("title").string(printable(report.title()));
    json.key("browser").boolean(report.oracle().runtime() == Runtime::Browser);
    json.key("firstLine").number(source.position(0).line);
    json.key("source").array_of(split_lines(source.text()),
                                [&](std::string_view line) { json.string(escape_code(line)); });
    json.key("first").number(first);
    write_notes(json.key("notes"), notes);
    size_t count = std::min(report.answer().orders.size(), std::max(kMaxOrders, first + 1));
    json.key("orders").array([&] { write_orders(json, report, count, rules); });
    json.key("rules").object([&] {
      for (std::string_view id : rules) json.key(id).string(explain::find_rule(id).value_or(explain::Rule()).title);
    });
  });
  return buffer.text();
}

/// Inside a script element only `<` can begin markup, and in JSON it occurs only within strings.
void write_data(Writer& out, std::string_view data) {
  for (std::string_view piece : split(data, '<')) {
    if (piece.data() != data.data()) out.write("\\u003c");
    out.write(piece);
  }
}

std::string_view page_file(std::string_view name) {
  return std::ranges::find(page_files(), name, &explain::EmbeddedFile::name)->text;
}

}  // namespace

void write_page(Writer& out, const Report& report, size_t first) {
  if (report.input().is_one_of_several) {
    throw Diagnostic{Diagnostic::Kind::Usage,
                     "a page shows one snippet, and this file has several",
                     {&report.input().snippet.source},
                     "pick one with --block N"};
  }
  std::string data = data_of(report, first);
  // The page names what goes into it between double braces: another of its files, or the data.
  std::string_view rest = page_file("page.html");
  for (size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    size_t close = rest.find("}}", open);
    std::string_view name = rest.substr(open + 2, close - open - 2);
    out.write(rest.substr(0, open));
    name == "data" ? write_data(out, data) : out.write(page_file(name));
    rest.remove_prefix(close + 2);
  }
  out.write(rest);
}

}  // namespace tickorder::cli
