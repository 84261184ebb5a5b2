#include "model/explain/trace.h"

#include "cli/commands/commands.h"
#include "cli/io/text.h"
#include "cli/render/answer_json.h"
#include "cli/render/layout.h"
#include "cli/render/markdown.h"
#include "cli/render/page.h"
#include "cli/render/summary.h"
#include "model/explain/accounts.h"

namespace tickorder::cli {
namespace {

using explain::Action;
using explain::Fold;
using explain::kQueueIds;
using explain::Step;
using explain::Story;

constexpr size_t kMaxSteps = 100'000;
constexpr std::string_view kIndent = "      ";

std::string whereabouts(const Story& story, loop::JobId id) {
  const loop::Job& job = story.job(id);
  const loop::Moment& moment = job.started;
  std::string text(explain::phase_id(moment.phase));
  if (moment.iteration > 0 && moment.phase != loop::Phase::Exit)
    text += fmt::format(", iteration {}", moment.iteration);
  if (moment.queue != loop::Queue::None) text += " · " + story.place(id);
  return fmt::format("{} · clock at {}", text, explain::describe_clock(moment));
}

std::string contents_of(const Story& story, const explain::QueueContents& queue) {
  std::vector<std::string> names;
  names.reserve(queue.front.size() + 1);
  for (loop::JobId id : queue.front) names.push_back(story.name(id));
  if (queue.size > names.size()) names.push_back(fmt::format("and {} more", queue.size - names.size()));
  return printable(join(names, ", "));
}

void print_step(Writer& out, const Story& story, const Step& step) {
  const loop::Job& job = story.job(step.job);
  out.write("\n");
  std::string number = fmt::format("{:>4}", step.number);
  print_row(out, std::array{Cell{number, number.size(), Style::Bold},
                            Cell{printable(story.name(step.job)), width_after(out, number.size() + 2), Style::Bold}});
  print_paragraph(out, kIndent, Style::Plain, whereabouts(story, step.job), kIndent.size());
  auto print = [&](std::string_view mark, Style style, std::string_view text) {
    print_paragraph(out, fmt::format("{}{} ", kIndent, mark), style, text, kIndent.size() + 2);
  };
  if (job.origin.kind != loop::JobKind::Script)
    print("why:", Style::Dim, printable(explain::job_account(story, step.job).text));
  for (const Action& action : step.actions) {
    bool prints = action.kind == Action::Kind::Prints;
    print(prints ? ">" : "-", prints ? Style::Green : Style::Dim, printable(action.text));
  }
  for (size_t i = 0; i < kQueueIds.size(); ++i) {
    if (step.after()[i].size > 0)
      print(fmt::format("waiting in {}:",
                        story.is_browser() && kQueueIds[i] == "requests" ? "other tasks" : kQueueIds[i]),
            Style::Cyan, contents_of(story, step.after()[i]));
  }
}

void print_steps(Writer& out, const Story& story) {
  explain::trace(
      story, kMaxSteps, [&](const Step& step) { print_step(out, story, step); },
      [&](const Fold& fold) {
        out.print("\n{}{}\n", kIndent, out.paint(Style::Dim, explain::describe_fold(fold, "step")));
      });
}

void print_trace(Writer& out, Format format, const Report& report, const Replay& replay) {
  report.print_title(out, format);
  if (report.answer().count > 1) print_notes(out, format, {order_note(report, replay)});
  if (format == Format::Markdown) {
    Writer plain;
    print_steps(plain, replay.story());
    out.print("\n{}", markdown_fence(std::string_view(plain.text()).substr(plain.text().empty() ? 0 : 1)));
  } else {
    print_steps(out, replay.story());
  }
  std::vector<Note> notes = ending_notes(replay);
  if (report.answer().refusal) notes.push_back(verdict_note(report));
  if (replay.record().is_full) {
    notes.push_back({"Incomplete", Style::Yellow,
                     fmt::format("a record holds only the first {} jobs and promises.", loop::kMaxRecorded)});
  }
  print_notes(out, format, notes);
}

void write_action(JsonWriter& json, const Action& action) {
  json.object([&] {
    json.key("kind").string(explain::action_id(action.kind));
    json.key("text").string(action.text);
    write_position(json, action.site);
    if (action.kind == Action::Kind::Prints) json.key("output").number(action.line);
  });
}

void write_queues(JsonWriter& json, const Story& story, const explain::Queues& queues) {
  for (size_t i = 0; i < queues.size(); ++i) {
    json.key(kQueueIds[i]).object([&] {
      json.key("size").number(queues[i].size);
      json.key("front").array_of(queues[i].front, [&](loop::JobId id) { json.string(story.name(id)); });
    });
  }
}

void write_step(JsonWriter& json, const Story& story, const Step& step) {
  const loop::Moment& moment = story.job(step.job).started;
  explain::Account account = explain::job_account(story, step.job);
  json.object([&] {
    json.key("step").number(step.number);
    json.key("job").string(story.name(step.job));
    write_position(json, story.site_of(step.job));
    write_moment(json, moment);
    json.key("earliest").number(moment.earliest);
    json.key("latest").number(moment.latest);
    json.key("rule").string(account.rule);
    json.key("why").string(account.text);
    json.key("actions").array_of(step.actions, [&](const Action& action) { write_action(json, action); });
    json.key("queues").object([&] { write_queues(json, story, step.after()); });
  });
}

void write_fold(JsonWriter& json, const Fold& fold) {
  json.object([&] {
    json.key("folded").number(fold.size());
    json.key("period").number(fold.period);
  });
}

void write_trace(Writer& out, const Report& report, const Replay& replay) {
  JsonWriter json(out);
  json.object([&] {
    report.write_identity(json);
    json.key("order").number(replay.index() + 1);
    json.key("complete").boolean(!replay.record().is_full && replay.outcome().end != loop::End::Cut);
    json.key("steps").array([&] {
      explain::trace(
          replay.story(), kMaxSteps, [&](const Step& step) { write_step(json, replay.story(), step); },
          [&](const Fold& fold) { write_fold(json, fold); });
    });
    json.key("ending").string_or_null(replay.reasons().ending());
  });
}

}  // namespace

Status trace_command(const Options& options, Io& io) {
  return for_each_snippet(options, io, [&](const Input& input) {
    Report report(input, io.err);
    size_t order = report.chosen_order(options);
    if (options.format == Format::Html) {
      write_page(io.out, report, order);
    } else {
      report.replay(order, [&](const Replay& replay) {
        options.format == Format::Json ? write_trace(io.out, report, replay)
                                       : print_trace(io.out, options.format, report, replay);
      });
    }
    return report.status();
  });
}

}  // namespace tickorder::cli
