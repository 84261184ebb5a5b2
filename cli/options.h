#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command_line.h"
#include "model/explore/oracle.h"

namespace tickorder::cli {

struct Command;

enum class Format : uint8_t { Text, Json, Markdown, Html };
enum class ColorChoice : uint8_t { Auto, Always, Never };

/// Where the answer to check comes from. With none of the three, the files' own claims are checked.
struct CheckOptions {
  std::optional<std::string> answer;
  std::optional<std::string> answer_file;
  std::optional<std::string> answers_file;
  bool unique = false;
  bool exact = false;
  bool quiet = false;
  bool require_claims = false;
};

/// The command line, already checked against what its command takes.
struct Options {
  /// Null only with `help` or `version`.
  const Command* command = nullptr;
  bool help = false;
  bool version = false;

  /// Paths, or "-". Empty when `code` stands for the file.
  std::vector<std::string> files;
  std::optional<std::string> code;
  /// What follows the files: the A and B of `why`, the ID of `rules`.
  std::vector<std::string> operands;

  /// Its runtime is the first of `runtimes`.
  explore::Options model;
  /// All that --runtime listed. Only `check` and `compare` take several.
  std::vector<Runtime> runtimes;
  /// Without the prelude, which is loaded with the files.
  loop::Surroundings surroundings;
  std::optional<std::string> prelude;
  /// Counted from 1.
  std::optional<size_t> block;
  std::optional<size_t> order;

  Format format = Format::Text;
  ColorChoice color = ColorChoice::Auto;

  CheckOptions check;
  /// The --write and --check of `annotate`.
  bool write = false;
  bool check_comments = false;
};

/// An option, as --help and the shells' completions show it.
struct OptionHelp {
  OptionSyntax syntax;
  std::string_view summary;
  /// The words that its value can be, separated by spaces. Empty if it is free text.
  std::string choices;
  /// The names of the commands that take it, if it is special to a few.
  std::string only_for;
};

/// The options that `command` takes, or all of them.
std::vector<OptionHelp> options_of(const Command* command);

/// "commonjs" or "esm", as --module takes it.
std::string_view module_id(loop::ModuleKind kind);
std::optional<loop::ModuleKind> parse_module(std::string_view id);

/// `arguments` are without the program's name. Throws a Diagnostic.
Options parse_options(std::span<const std::string> arguments);

}  // namespace tickorder::cli
