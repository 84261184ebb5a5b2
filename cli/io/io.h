#pragma once

#include <optional>
#include <string>

#include "cli/io/writer.h"

namespace tickorder::cli {

/// The standard streams. As made by default they are in memory, so that commands can be tested in-process.
struct Io {
  Io() = default;
  Io(const Io&) = delete;
  Io& operator=(const Io&) = delete;

  /// Connects to the streams of this process, and decides on colour and width.
  void attach_to_process();

  Writer out;
  Writer err;
  /// Stands for standard input, unless it is empty.
  std::optional<std::string> input = "";
};

}  // namespace tickorder::cli
