#include "cli/help.h"

#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr std::string_view kIntroduction =
    R"(tickorder prints every order in which a JavaScript snippet can log its lines, and why.
The snippet runs on a model of the event loop, and reaches no file, socket or clock.

Usage: tickorder [COMMAND] FILE [OPTION...]

FILE is JavaScript, TypeScript, HTML or Markdown, or - for standard input.
)";

constexpr std::string_view kExamples = R"(  tickorder question.js
  tickorder explain question.js --runtime browser --format html > question.html
  tickorder run -e 'setTimeout(() => console.log(2)); console.log(1)'
  tickorder orders race.js --jitter 10
  tickorder check question.js --answer 'start, end, promise, timeout'
  tickorder check docs/*.md
  tickorder check question.js --answers class.txt --format json
  tickorder why question.js promise timeout
  tickorder annotate question.js --write
  tickorder trace race.js --order 2
  tickorder compare question.js
  tickorder witness race.js --order 2 > rare.js
  tickorder rules returning-a-promise
)";

constexpr std::string_view kStatuses = R"(  0  Answered; for check, the answer is right
  1  The answer is wrong, or the comments are stale
  2  Bad usage, an unreadable file or a syntax error
  3  Cannot tell: something is not modelled, or a limit was reached
)";

void print_section(Writer& out, std::string_view title, std::string_view body) {
  if (!body.empty()) out.print("\n{}\n{}", out.paint(Style::Bold, title), body);
}

std::string describe_commands() {
  std::string lines;
  for (const Command& command : all_commands()) {
    lines += fmt::format("  {:<10}{}{}\n", command.name, command.summary,
                         command.name == kDefaultCommand ? " (the default)" : "");
  }
  return lines;
}

std::string describe_options(const Command* command) {
  std::string lines;
  for (const auto& [syntax, summary, choices, only_for] : options_of(command)) {
    std::string names = fmt::format("{:>2}{} {} {}", syntax.short_name, syntax.short_name.empty() ? ' ' : ',',
                                    syntax.name, syntax.value);
    lines += fmt::format("  {:<24}{}{}\n", names, summary, command || only_for.empty() ? "" : " [" + only_for + "]");
  }
  return lines;
}

std::string examples_of(const Command& command) {
  std::string lines;
  for (std::string_view example : split_lines(kExamples)) {
    if (example.starts_with(fmt::format("  tickorder {} ", command.name))) lines += fmt::format("{}\n", example);
  }
  return lines;
}

}  // namespace

void print_help(Writer& out, const Command* command) {
  if (command) {
    out.print("{}.\n\nUsage: tickorder {} {}\nFormats: {}\n", command->summary, command->name, command->usage,
              command->formats);
  } else {
    out.write(kIntroduction);
    print_section(out, "Commands:", describe_commands());
  }
  print_section(out, "Options:", describe_options(command));
  print_section(out, "Examples:", command ? examples_of(*command) : std::string(kExamples));
  print_section(out, "Exit status:", kStatuses);
}

void print_version(Writer& out) { out.write("tickorder " TICKORDER_VERSION "\n"); }

}  // namespace tickorder::cli
