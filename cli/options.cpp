#include "cli/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "cli/commands/commands.h"
#include "cli/io/files.h"
#include "cli/io/text.h"
#include "cli/variations.h"

namespace tickorder::cli {
namespace {

constexpr std::string_view kFormats = "text json markdown html";
constexpr std::string_view kModuleKinds = "commonjs esm";
constexpr std::string_view kColorChoices = "auto always never";
constexpr int64_t kLongestJitter = 1'000'000'000;

[[noreturn]] void fail(std::string message, std::string hint = {}) {
  throw Diagnostic{Diagnostic::Kind::Usage, std::move(message), {}, std::move(hint)};
}

/// "a, b or c".
std::string alternatives(std::string_view words) {
  std::vector<std::string_view> names = split(words, ' ');
  std::string last(names.back());
  return names.size() == 1 ? last : join({names.begin(), names.end() - 1}, ", ") + " or " + last;
}

/// One use of an option.
struct Given {
  std::string_view name;
  const std::string& value;

  [[noreturn]] void reject(std::string_view expected) const {
    fail(fmt::format("{} takes {}, not '{}'", name, expected, value));
  }

  template <typename Enum>
  Enum choice(std::string_view words) const {
    std::vector<std::string_view> names = split(words, ' ');
    auto found = std::ranges::find(names, value);
    if (found == names.end()) reject(alternatives(words));
    return static_cast<Enum>(found - names.begin());
  }

  int64_t number(int64_t least, std::string_view expected) const {
    int64_t number = 0;
    auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error != std::errc() || end != value.data() + value.size() || number < least) reject(expected);
    return number;
  }

  size_t count() const { return number(1, "a whole number from 1"); }
};

std::string runtime_ids() {
  std::string ids;
  for (Runtime runtime : kAllRuntimes) ids += fmt::format("{} ", runtime_id(runtime));
  return ids + "node";
}

void set_runtimes(Options& options, const Given& given) {
  options.runtimes.clear();
  for (std::string_view id : split(given.value, ',')) {
    if (id == "any") {
      options.runtimes.assign(kRuntimesFromNewest.begin(), kRuntimesFromNewest.end());
    } else if (std::optional<Runtime> runtime = parse_runtime(trim(id))) {
      if (std::ranges::count(options.runtimes, *runtime) == 0) options.runtimes.push_back(*runtime);
    } else {
      fail(fmt::format("unknown runtime '{}'", id),
           "the runtimes are " + alternatives(runtime_ids()) + " (the newest)");
    }
  }
  options.model.runtime = options.runtimes.front();
}

void set_module(Options& options, const Given& given) {
  options.model.module = parse_module(given.value);
  if (!options.model.module) given.reject(alternatives(kModuleKinds));
}

void set_jitter(Options& options, const Given& given) {
  options.model.jitter.reset();
  if (given.value == "inf") return;
  options.model.jitter = given.number(0, "whole milliseconds or inf");
  if (options.model.jitter > kLongestJitter)
    given.reject(fmt::format("at most {} milliseconds, or inf", kLongestJitter));
}

void add_file(Options& options, const Given& given) {
  size_t equals = given.value.find('=');
  if (equals == 0 || equals == std::string::npos) given.reject("PATH=TEXT");
  options.surroundings.files.emplace_back(given.value.substr(0, equals), given.value.substr(equals + 1));
}

/// Which commands take an option.
enum class Scope : uint8_t { Every, WithFiles, Listed };

struct Option {
  OptionSyntax syntax;
  Scope scope;
  std::string_view summary;
  void (*apply)(Options& o, const Given& given);
};

// clang-format off
constexpr Option kOptions[] = {
    {{"--eval", "-e", "CODE"}, Scope::WithFiles, "Take CODE in place of FILE",
     [](Options& o, const Given& given) { o.code = given.value; }},
    {{"--runtime", "", "R"}, Scope::WithFiles, "node10, node12, node18 ... node26, node (the newest) or browser",
     set_runtimes},
    {{"--module", "", "M"}, Scope::WithFiles, "commonjs or esm; by default as Node decides",
     set_module},
    {{"--jitter", "", "MS"}, Scope::WithFiles, "How long the machine may stall in all (3), or inf",
     set_jitter},
    {{"--missing", "", "GLOB"}, Scope::WithFiles, "Paths that do not exist; * matches all",
     [](Options& o, const Given& given) { o.surroundings.missing.push_back(given.value); }},
    {{"--file", "", "PATH=TEXT"}, Scope::WithFiles, "The contents of a file that the snippet reads",
     add_file},
    {{"--prelude", "", "FILE"}, Scope::WithFiles, "Helpers that the snippet uses but does not define",
     [](Options& o, const Given& given) { o.prelude = given.value; }},
    {{"--block", "", "N"}, Scope::WithFiles, "One code block of a Markdown file, from 1",
     [](Options& o, const Given& given) { o.block = given.count(); }},
    {{"--click", "", "SELECTOR"}, Scope::WithFiles, "In the browser, a real click after load",
     [](Options& o, const Given& given) { o.surroundings.clicks.push_back(given.value); }},
    {{"--max-orders", "", "N"}, Scope::WithFiles, "List at most N orders (100)",
     [](Options& o, const Given& given) { o.model.max_orders = given.count(); }},
    {{"--max-steps", "", "N"}, Scope::WithFiles, "Give up on a run after N steps",
     [](Options& o, const Given& given) { o.model.max_steps = given.count(); }},
    {{"--format", "", "F"}, Scope::Every, "text, json, markdown or html",
     [](Options& o, const Given& given) { o.format = given.choice<Format>(kFormats); }},
    {{"--color", "", "WHEN"}, Scope::Every, "auto, always or never",
     [](Options& o, const Given& given) { o.color = given.choice<ColorChoice>(kColorChoices); }},
    {{"--order", "", "N"}, Scope::Listed, "Which order, from 1 as `orders` lists them",
     [](Options& o, const Given& given) { o.order = given.count(); }},
    {{"--answer", "", "TEXT"}, Scope::Listed, "The answer, as people type it",
     [](Options& o, const Given& given) { o.check.answer = given.value; }},
    {{"--answer-file", "", "FILE"}, Scope::Listed, "The answer, from a file or -",
     [](Options& o, const Given& given) { o.check.answer_file = given.value; }},
    {{"--answers", "", "FILE"}, Scope::Listed, "Grade one answer per line of a file or -",
     [](Options& o, const Given& given) { o.check.answers_file = given.value; }},
    {{"--unique", "", ""}, Scope::Listed, "Fail an answer that is one of several orders",
     [](Options& o, const Given&) { o.check.unique = true; }},
    {{"--exact", "", ""}, Scope::Listed, "Compare stdout byte for byte",
     [](Options& o, const Given&) { o.check.exact = true; }},
    {{"--require-claims", "", ""}, Scope::Listed, "Fail a snippet that claims no output",
     [](Options& o, const Given&) { o.check.require_claims = true; }},
    {{"--quiet", "-q", ""}, Scope::Listed, "Give the exit status alone",
     [](Options& o, const Given&) { o.check.quiet = true; }},
    {{"--write", "", ""}, Scope::Listed, "Replace each file with the annotated one",
     [](Options& o, const Given&) { o.write = true; }},
    {{"--check", "", ""}, Scope::Listed, "Exit with 1 if the comments are stale",
     [](Options& o, const Given&) { o.check_comments = true; }},
    {{"--help", "-h", ""}, Scope::Every, "Show this help, or one command's",
     [](Options& o, const Given&) { o.help = true; }},
    {{"--version", "-V", ""}, Scope::Every, "Show the version",
     [](Options& o, const Given&) { o.version = true; }},
};
// clang-format on

constexpr auto kSyntax = [] {
  std::array<OptionSyntax, std::size(kOptions)> syntax;
  std::ranges::transform(kOptions, syntax.begin(), &Option::syntax);
  return syntax;
}();

bool takes(const Command& command, const Option& option) {
  if (option.scope == Scope::Listed) return is_among(option.syntax.name, command.own_options);
  return option.scope == Scope::Every || command.files != Files::None;
}

std::string commands_taking(const Option& option) {
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    if (takes(command, option)) names.emplace_back(command.name);
  }
  return join(names, ", ");
}

std::string choices_of(std::string_view option, const Command* command) {
  if (option == "--runtime") return runtime_ids() + (!command || command->takes_several_runtimes ? " any" : "");
  if (option == "--format") return std::string(command ? command->formats : kFormats);
  return std::string(option == "--module" ? kModuleKinds : option == "--color" ? kColorChoices : "");
}

std::string usage_of(const Command& command) {
  return fmt::format("usage: tickorder {} {}", command.name, command.usage);
}

/// Takes the command's name off the front of `words`.
void choose_command(Options& options, std::vector<std::string>& words) {
  if (!words.empty() && words.front() == "help") {
    options.help = true;
    words.erase(words.begin());
  }
  options.command = words.empty() ? nullptr : find_command(words.front());
  if (options.command) words.erase(words.begin());
  if (options.command || options.help || options.version) return;

  options.command = find_command(kDefaultCommand);
  if (!options.command || words.size() > (options.code ? 0 : 1)) {
    bool is_file = options.command && words.front().find_first_of("./-") != std::string::npos;
    if (!is_file) fail(fmt::format("unknown command '{}'", words.front()), "`tickorder --help` lists the commands");
  }
}

void assign_words(Options& options, std::vector<std::string> words) {
  const Command& command = *options.command;
  bool needs_file = command.files != Files::None && !options.code;
  if (words.size() < size_t{needs_file} + command.least_operands) {
    fail(needs_file && words.empty() ? "no file was given" : "too few arguments", usage_of(command));
  }
  size_t files = !needs_file ? 0 : command.files == Files::Many ? words.size() : 1;
  if (words.size() > files + command.most_operands) {
    fail(fmt::format("unexpected argument '{}'", words[files + command.most_operands]), usage_of(command));
  }
  options.operands.assign(words.begin() + files, words.end());
  words.resize(files);
  options.files = std::move(words);
}

void check_fit(const Options& options) {
  const Command& command = *options.command;
  std::string_view format = split(kFormats, ' ')[static_cast<size_t>(options.format)];
  if (options.format != Format::Text && !is_among(format, command.formats)) {
    fail(fmt::format("{} has no {} format", command.name, format), "it writes " + alternatives(command.formats));
  }
  if (options.runtimes.size() > 1 && !command.takes_several_runtimes) {
    fail(fmt::format("{} takes one runtime", command.name), "`tickorder compare` shows several side by side");
  }
  const CheckOptions& check = options.check;
  if (check.answer.has_value() + check.answer_file.has_value() + check.answers_file.has_value() > 1) {
    fail("give only one of --answer, --answer-file and --answers");
  }
  if (options.write && options.check_comments) fail("give only one of --write and --check");
  auto readers = std::ranges::count(options.files, kStandardInput) + (options.prelude == kStandardInput) +
                 (check.answer_file == kStandardInput) + (check.answers_file == kStandardInput);
  if (readers > 1) fail("standard input can be read only once");
}

}  // namespace

std::string_view module_id(loop::ModuleKind kind) { return kind == loop::ModuleKind::Esm ? "esm" : "commonjs"; }

std::optional<loop::ModuleKind> parse_module(std::string_view id) {
  for (loop::ModuleKind kind : {loop::ModuleKind::CommonJs, loop::ModuleKind::Esm}) {
    if (id == module_id(kind)) return kind;
  }
  return std::nullopt;
}

std::vector<OptionHelp> options_of(const Command* command) {
  std::vector<OptionHelp> options;
  for (const Option& option : kOptions) {
    if (command && !takes(*command, option)) continue;
    options.push_back({option.syntax, option.summary, choices_of(option.syntax.name, command),
                       option.scope == Scope::Listed ? commands_taking(option) : ""});
  }
  return options;
}

Options parse_options(std::span<const std::string> arguments) {
  CommandLine line = split_command_line(arguments, kSyntax);
  Options options;
  for (size_t i = 0; i < std::size(kOptions); ++i) {
    for (const std::string& value : line.values[i]) kOptions[i].apply(options, {kOptions[i].syntax.name, value});
  }
  if (line.words.empty() && !options.code && !options.help && !options.version) {
    fail("no file was given", "try `tickorder question.js`, or `tickorder --help`");
  }
  choose_command(options, line.words);
  if (options.help || options.version) return options;

  for (size_t i = 0; i < std::size(kOptions); ++i) {
    if (line.values[i].empty() || takes(*options.command, kOptions[i])) continue;
    fail(fmt::format("{} does not take {}", options.command->name, kOptions[i].syntax.name),
         "it goes with " + commands_taking(kOptions[i]));
  }
  assign_words(options, std::move(line.words));
  check_fit(options);
  return options;
}

}  // namespace tickorder::cli
