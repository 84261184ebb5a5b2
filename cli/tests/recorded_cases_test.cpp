#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>

#include "cli/io/text.h"
#include "cli/tests/harness.h"
#include "model/explain/rules.h"
#include "model/explore/oracle.h"

namespace tickorder::cli::testing {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// The snippets that have a recording beside them.
std::vector<fs::path> recorded_cases() {
  std::vector<fs::path> cases;
  for (const fs::path& path : fs::recursive_directory_iterator("testdata")) {
    bool is_snippet = is_among(path.extension().string(), ".js .mjs .cjs .ts .html");
    if (is_snippet && fs::exists(fs::path(path).replace_extension(".expected.json"))) cases.push_back(path);
  }
  std::ranges::sort(cases);
  return cases;
}

/// Cases are recorded in an empty folder, and a page may name what is clicked in its first line.
std::vector<std::string> recorded_with(const fs::path& path) {
  constexpr std::string_view kClick = "<!-- click: ";
  std::string source = contents_of(path);
  if (!source.starts_with(kClick)) return {"--missing", "*"};
  return {"--click", source.substr(kClick.size(), source.find(" -->") - kClick.size())};
}

/// A case on one runtime.
struct Setup {
  fs::path path;
  std::string runtime;

  Ran call(const std::string& command, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {command, path});
    std::ranges::copy(recorded_with(path), std::back_inserter(options));
    options.insert(options.end(), {"--runtime", runtime});
    return tickorder(options);
  }

  int check(const std::string& printed, const char* jitter = "3") const {
    return call("check", {"--exact", "-q", "--answer", printed, "--jitter", jitter}).status;
  }
};

json recordings_of(fs::path path) { return json::parse(contents_of(path.replace_extension(".expected.json"))); }

/// The newest Node that the case was recorded on, or else the browser.
Setup newest_setup(const fs::path& path) { return {path, std::prev(recordings_of(path).end()).key()}; }

bool has_unknowns(const json& order) { return has(order["stdout"].get<std::string>(), "‹"); }

/// What an unknown can stand for is left to `check`.
bool lists(const json& answer, const json& real) {
  return std::ranges::any_of(answer["orders"], [&](const json& order) {
    return order["exit"] == real["exit"] && (order["stdout"] == real["stdout"] || has_unknowns(order));
  });
}

/// An order that the runtime printed only now and then may need a longer stall than the default.
bool is_common(const json& real, const json& recording) {
  int runs = recording["runs"];
  return real == recording["orders"][0] || (runs >= 12 && 100 * real["count"].get<int>() >= 15 * runs);
}

void check_queues(const json& answer, const json& recorded) {
  for (const json& order : answer["orders"]) {
    if (order["stdout"] != recorded["stdout"]) continue;
    std::vector<json> sources;
    for (const json& line : order["lines"]) {
      if (line["stream"] == "stdout") sources.push_back(line["queue"].is_null() ? line["phase"] : line["queue"]);
    }
    sources.resize(recorded["by_line"].size());
    for (size_t i = 0; i < sources.size(); ++i) {
      const json& real = recorded["by_line"][i];
      if (real.is_string() && !real.get<std::string>().empty())
        CHECK_MESSAGE(sources[i].dump() == real.dump(), "output line ", i + 1);
    }
    return;
  }
}

void check_against(const Setup& setup, const json& recording) {
  Ran ran = setup.call("orders", {"--format", "json"});
  CHECK_MESSAGE(ran.status == 0, ran.err);
  if (ran.status != 0) return;
  json answer = json::parse(ran.out);
  for (const json& real : recording["orders"]) {
    std::string printed = real["stdout"];
    CAPTURE(printed);
    bool is_usual = is_common(real, recording);
    if (answer["verdict"] == "fixed" || (is_usual && answer["complete"] == true)) CHECK(lists(answer, real));
    CHECK(setup.check(printed, is_usual ? "3" : "100") == 0);
  }
  if (recording.contains("queues")) check_queues(answer, recording["queues"]);
  if (std::ranges::none_of(answer["orders"], has_unknowns)) {
    CHECK(setup.check(recording["orders"][0]["stdout"].get<std::string>() + "never printed\n") == 1);
  }
}

std::vector<std::string> outputs_of(const Setup& setup) {
  Ran ran = setup.call("orders", {"--format", "json"});
  json answer = json::parse(ran.out);
  std::vector<std::string> outputs;
  for (const json& order : answer["orders"]) outputs.push_back(order["stdout"]);
  return outputs;
}

TEST_CASE("every recorded case gives what each real runtime printed") {
  std::vector<fs::path> cases = recorded_cases();
  REQUIRE_FALSE(cases.empty());
  for (const fs::path& path : cases) {
    json recordings = recordings_of(path);
    for (const auto& recording : recordings.items()) {
      Setup setup{path, recording.key()};
      INFO(path.string(), " on ", setup.runtime);
      check_against(setup, recording.value());
    }
  }
}

/// Every order, as it is found and as it is replayed with a record.
std::vector<std::string> orders_of(const loop::Snippet& snippet, const explore::Options& options) {
  explore::Oracle oracle(snippet, options);
  explore::Answer answer = oracle.explore();
  std::vector<std::string> texts{oracle.explain(answer.orders.front().path).outcome.text(loop::Stream::Stdout)};
  for (const explore::Order& order : answer.orders) {
    texts.push_back(order.outcome.text(loop::Stream::Stdout) + order.outcome.text(loop::Stream::Stderr));
  }
  return texts;
}

TEST_CASE("every recorded case gives the same orders with the collector forced at every safe point") {
  for (const fs::path& path : recorded_cases()) {
    CAPTURE(path);
    using enum loop::Language;
    fs::path extension = path.extension();
    loop::Snippet snippet(Source(path, contents_of(path)), extension == ".html" ? Html
                                                           : extension == ".ts" ? TypeScript
                                                                                : JavaScript);
    if (extension == ".mjs") snippet.module = loop::ModuleKind::Esm;
    snippet.path = fs::absolute(path);
    std::vector<std::string> option = recorded_with(path);
    (option[0] == "--click" ? snippet.surroundings.clicks : snippet.surroundings.missing).push_back(option[1]);
    explore::Options options{.runtime = parse_runtime(newest_setup(path).runtime)};
    std::vector<std::string> usual = orders_of(snippet, options);
    options.collects_always = true;
    CHECK(orders_of(snippet, options) == usual);
  }
}

TEST_CASE("every recorded case is annotated once and for all, and then gives the same orders") {
  size_t annotated = 0;
  for (const fs::path& path : recorded_cases()) {
    CAPTURE(path);
    Folder folder;
    Setup copy{folder.add(path.filename(), contents_of(path)), newest_setup(path).runtime};
    std::vector<std::string> before = outputs_of(copy);
    // A case that prints its own source is left alone.
    if (copy.call("annotate", {"--write"}).status != 0) {
      CHECK(contents_of(copy.path) == contents_of(path));
      continue;
    }
    annotated += has(contents_of(copy.path), "«#");
    CHECK(copy.call("annotate").out == contents_of(copy.path));
    CHECK(outputs_of(copy) == before);
  }
  CHECK(annotated > recorded_cases().size() * 9 / 10);
}

TEST_CASE("what every recorded case printed is a right answer when typed on one line") {
  for (const fs::path& path : recorded_cases()) {
    CAPTURE(path);
    Setup setup = newest_setup(path);
    std::string printed = recordings_of(path)[setup.runtime]["orders"][0]["stdout"];
    // A stack is told from the next line only by its line ends.
    if (has(printed, "    at ")) continue;
    std::vector<std::string_view> lines = split_lines(printed);
    Ran ran = setup.call("check", {"--answer", join({lines.begin(), lines.end()}, ", ")});
    CHECK_MESSAGE(ran.status == 0, ran.out, ran.err);
  }
}

/// A reason is about its snippet if it names a line of the source or of the output, and cites a rule that has a page.
void check_reason(const json& entry, std::string_view context = {}) {
  static const std::regex kSpecific(R"(lines? \d|output \d|"[^"]+"|an empty line)");
  static const std::regex kBlank(R"(line 0\b|\{\}|[,;:] ?[,;:]|[,;: ]$)");
  static const std::regex kQuoted(R"(".*"|'.*')");
  std::string why = entry["why"];
  std::string rule = entry["rule"];
  INFO(why, " [", rule, "]");
  CHECK(explain::find_rule(rule));
  CHECK_FALSE(why.empty());
  CHECK(std::regex_search(std::string(context) + why, kSpecific));
  CHECK_FALSE(std::regex_search(std::regex_replace(why, kQuoted, "x"), kBlank));
}

TEST_CASE("every line of every recorded case has a reason of its own") {
  for (const fs::path& path : recorded_cases()) {
    CAPTURE(path);
    json answer = json::parse(newest_setup(path).call("orders", {"--format", "json", "--max-orders", "6"}).out);
    for (const json& order : answer["orders"]) {
      for (const json& line : order["lines"]) check_reason(line);
      for (const json& entry : order["never_ran"]) check_reason(entry, entry["what"].get<std::string>());
    }
  }
}

/// Asks about neighbours, since they are the closest contests.
void check_why(const Setup& setup, size_t line_count) {
  constexpr size_t kMostPairs = 4;
  for (size_t later = line_count; later > 1 && line_count - later < kMostPairs; --later) {
    Ran ran = setup.call("why", {"#" + std::to_string(later), "#" + std::to_string(later - 1), "--format", "json"});
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    json argument = json::parse(ran.out);
    CHECK(argument["reversed"] == true);
    CHECK(explain::find_rule(argument["rule"].get<std::string>()));
    CHECK(argument["why"] != "");
  }
}

TEST_CASE("on every recorded case the trace prints the lines in order, and why can argue for that order") {
  for (const fs::path& path : recorded_cases()) {
    CAPTURE(path);
    Setup setup = newest_setup(path);
    size_t line_count = json::parse(setup.call("explain", {"--format", "json"}).out)["orders"][0]["lines"].size();
    json trace = json::parse(setup.call("trace", {"--format", "json"}).out);
    std::vector<size_t> printed;
    bool is_folded = false;
    for (const json& step : trace["steps"]) {
      is_folded |= step.contains("folded");
      if (step.contains("folded")) continue;
      CHECK_MESSAGE(explain::find_rule(step["rule"].get<std::string>()), step["rule"].dump());
      for (const json& action : step["actions"]) {
        is_folded |= action["kind"] == "repeat";
        if (action["kind"] == "print") printed.push_back(action["output"]);
      }
    }
    CHECK(std::ranges::is_sorted(printed));
    CHECK((is_folded || printed.size() == line_count));
    if (line_count < 30) check_why(setup, line_count);
  }
}

}  // namespace
}  // namespace tickorder::cli::testing
