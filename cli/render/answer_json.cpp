#include "cli/render/answer_json.h"

#include <algorithm>
#include <array>

#include "cli/io/diagnostics.h"
#include "cli/render/summary.h"
#include "model/explain/story.h"

namespace tickorder::cli {
namespace {

constexpr std::array<std::string_view, 5> kEnds = {"exit", "crash", "idle", "endless", "cut"};
constexpr std::array<std::string_view, 3> kVerdicts = {"fixed", "stable", "racy"};

void write_strings(JsonWriter& json, const std::vector<std::string>& strings) {
  json.array_of(strings, [&](const std::string& text) { json.string(text); });
}

void write_scheduler(JsonWriter& json, const explain::Story& story, loop::JobId id) {
  const loop::Job& job = story.job(id);
  if (job.origin.kind == loop::JobKind::Script) return json.null();
  json.object([&] {
    json.key("api").string(job.origin.api);
    write_position(json, story.site_of(id));
  });
}

void write_line(JsonWriter& json, const Replay& replay, size_t index) {
  const loop::Line& line = replay.outcome().lines[index];
  const loop::Print& print = replay.story().print(index);
  explain::Reason reason = replay.reasons().of_line(index);
  json.object([&] {
    json.key("text").string(line.content());
    json.key("stream").string(line.stream == loop::Stream::Stdout ? "stdout" : "stderr");
    write_position(json, reason.site);
    write_moment(json, print.moment);
    write_scheduler(json.key("scheduled_by"), replay.story(), print.job);
    json.key("rule").string(reason.rule);
    json.key("why").string(reason.why);
  });
}

void write_never_ran(JsonWriter& json, const explain::NeverRan& entry) {
  json.object([&] {
    json.key("what").string(entry.what);
    write_position(json, entry.site);
    json.key("count").number(entry.count);
    json.key("rule").string(entry.rule);
    json.key("why").string(entry.why);
  });
}

void write_order(JsonWriter& json, const Report& report, const Replay& replay) {
  const loop::Outcome& outcome = replay.outcome();
  json.object([&] {
    json.key("stdout").string(outcome.text(loop::Stream::Stdout));
    json.key("exit").number(outcome.exit_code);
    json.key("end").string(kEnds[static_cast<size_t>(outcome.end)]);
    json.key("ending").string_or_null(replay.reasons().ending());
    json.key("when").string(replay.condition().empty() ? "the machine runs at its ordinary speed" : replay.condition());
    json.key("stall").number(report.answer().orders[replay.index()].stall);
    json.key("only_in_standard").boolean(report.answer().orders[replay.index()].only_in_standard);
    json.key("lines").array([&] {
      for (size_t line = 0; line < outcome.lines.size(); ++line) write_line(json, replay, line);
    });
    json.key("never_ran").array_of(replay.reasons().never_ran(), [&](const auto& entry) {
      write_never_ran(json, entry);
    });
  });
}

void write_forms(JsonWriter& json, const Report& report, const explore::Race& race) {
  std::vector<std::string> conditions = report.conditions().of_forms(race, std::min(race.forms.size(), kMaxFormsShown));
  for (size_t i = 0; i < conditions.size(); ++i) {
    json.object([&] {
      json.key("lines").array_of(race.forms[i].lines, [&](const loop::Line& line) { json.string(line.content()); });
      json.key("when").string_or_null(conditions[i]);
      json.key("stall").number(race.forms[i].stall);
      json.key("only_in_standard").boolean(race.forms[i].only_in_standard);
    });
  }
}

void write_race(JsonWriter& json, const Report& report, const explore::Race& race) {
  json.object([&] {
    json.key("begin").number(race.begin);
    json.key("end").number(race.end);
    json.key("count").number(race.count);
    json.key("counted").boolean(!race.is_partial);
    json.key("shuffle").boolean(race.is_shuffle);
    json.key("places").array_of(race.places, [&](std::pair<size_t, size_t> range) {
      json.array([&] {
        json.number(race.begin + range.first);
        json.number(race.begin + range.second);
      });
    });
    json.key("forms").array([&] { write_forms(json, report, race); });
  });
}

void write_verdict(JsonWriter& json, const Report& report) {
  const explore::Answer& answer = report.answer();
  if (answer.refusal) {
    json.key("verdict").string_or_null(answer.count > 1 ? "racy" : "");
    json.key("refusal").object([&] {
      json.key("message").string(describe(*answer.refusal));
      write_position(json, answer.refusal->site);
    });
    return;
  }
  const explore::Stability& stability = report.stability();
  json.key("verdict").string(kVerdicts[static_cast<size_t>(stability.verdict)]);
  if (stability.upset) json.key("smallest_stall").number(stability.upset->stall);
}

}  // namespace

void write_moment(JsonWriter& json, const loop::Moment& moment) {
  json.key("phase").string(explain::phase_id(moment.phase));
  json.key("queue").string_or_null(explain::queue_id(moment.queue));
  json.key("iteration").number(moment.iteration);
}

void write_answer(Writer& out, const Report& report, size_t first, size_t last) {
  const explore::Answer& answer = report.answer();
  JsonWriter json(out);
  json.object([&] {
    report.write_identity(json);
    write_verdict(json, report);
    json.key("complete").boolean(answer.complete && !answer.refusal);
    json.key("count").number(answer.count);
    json.key("counted").boolean(answer.is_counted);
    write_strings(json.key("assumptions"), assumptions_of(answer));
    write_strings(json.key("hints"), hints_of(answer));
    json.key("races").array_of(answer.races, [&](const explore::Race& race) { write_race(json, report, race); });
    json.key("orders").array([&] {
      for (size_t index = first; index < last; ++index) {
        report.replay(index, [&](const Replay& replay) { write_order(json, report, replay); });
      }
    });
  });
}

}  // namespace tickorder::cli
