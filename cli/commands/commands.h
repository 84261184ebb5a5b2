#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cli/io/io.h"
#include "cli/options.h"
#include "cli/status.h"

namespace tickorder::cli {

enum class Files : uint8_t { None, One, Many };

struct Command {
  std::string_view name;
  /// What follows the name in its usage line.
  std::string_view usage;
  std::string_view summary;
  /// The values of --format that it takes, separated by spaces.
  std::string_view formats;
  /// The options that it takes beyond those of every command, separated by spaces.
  std::string_view own_options;
  Files files = Files::One;
  /// How many operands follow the files.
  uint8_t least_operands = 0;
  uint8_t most_operands = 0;
  bool takes_several_runtimes = false;
  /// May throw a Diagnostic, which is then reported.
  Status (*run)(const Options& options, Io& io) = nullptr;
};

inline constexpr std::string_view kDefaultCommand = "explain";

/// In the order of --help.
std::span<const Command> all_commands();
/// Null if there is none of that name.
const Command* find_command(std::string_view name);

// One file each, in this folder.
Status explain_command(const Options& options, Io& io);
Status run_command(const Options& options, Io& io);
Status orders_command(const Options& options, Io& io);
Status check_command(const Options& options, Io& io);
Status why_command(const Options& options, Io& io);
Status annotate_command(const Options& options, Io& io);
Status compare_command(const Options& options, Io& io);
Status trace_command(const Options& options, Io& io);
Status witness_command(const Options& options, Io& io);
Status rules_command(const Options& options, Io& io);

}  // namespace tickorder::cli
