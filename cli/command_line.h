#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickorder::cli {

struct OptionSyntax {
  /// With its dashes: "--quiet", and "-q" or nothing.
  std::string_view name;
  std::string_view short_name;
  /// What --help calls its value. Empty for a flag.
  std::string_view value;
};

struct CommandLine {
  /// For each option of the syntax, a value for each time that it was given.
  std::vector<std::vector<std::string>> values;
  std::vector<std::string> words;
};

/// Sorts the arguments into options and other words. Throws a Diagnostic.
CommandLine split_command_line(std::span<const std::string> arguments, std::span<const OptionSyntax> syntax);

}  // namespace tickorder::cli
