#include "cli/command_line.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "analyzer/diagnostic.h"

namespace tickorder::cli {
namespace {

bool looks_like_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

bool may_be_given(const OptionSyntax& option, std::span<const std::string> arguments) {
  return std::ranges::any_of(arguments, [&](std::string_view word) {
    if (word.starts_with("--")) return word.starts_with(option.name);
    return !option.short_name.empty() && word.starts_with('-');
  });
}

CLI::Option* declare(CLI::App& app, const OptionSyntax& option) {
  std::string names = fmt::format("{}{}{}", option.short_name, option.short_name.empty() ? "" : ",", option.name);
  if (option.value.empty()) return app.add_flag(names)->disable_flag_override()->take_all();
  return app.add_option(names)->type_name(std::string(option.value))->take_all();
}

std::vector<std::string> words_among(std::vector<std::string> leftovers) {
  auto end_of_options = std::ranges::find(leftovers, "--");
  auto unknown = std::find_if(leftovers.begin(), end_of_options, looks_like_option);
  if (unknown != end_of_options) {
    throw Diagnostic{Diagnostic::Kind::Usage, "unknown option " + *unknown, {}, "`tickorder --help` lists the options"};
  }
  if (end_of_options != leftovers.end()) leftovers.erase(end_of_options);
  return leftovers;
}

}  // namespace

CommandLine split_command_line(std::span<const std::string> arguments, std::span<const OptionSyntax> syntax) {
  CLI::App app;
  app.set_help_flag();
  // Words are taken as leftovers, since a positional option would split an operand such as "[1, 2]".
  app.allow_extras();
  // Declaring an option costs more than parsing it, so those that no argument could name are left out.
  std::vector<const CLI::Option*> declared;
  for (const OptionSyntax& option : syntax) {
    declared.push_back(may_be_given(option, arguments) ? declare(app, option) : nullptr);
  }
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    throw Diagnostic{Diagnostic::Kind::Usage, error.what()};
  }

  CommandLine line{.words = words_among(app.remaining())};
  for (const CLI::Option* option : declared) line.values.push_back(option ? option->results() : CLI::results_t());
  return line;
}

}  // namespace tickorder::cli
