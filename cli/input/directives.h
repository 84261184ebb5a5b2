#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/input/markdown.h"
#include "model/loop/snippet.h"
#include "model/runtimes/runtime.h"

namespace tickorder::cli {

/// What `<!-- tickorder: ... -->` says of the fence below it.
struct Directives {
  bool skip = false;
  /// The fence is the output of the code before it.
  bool expect = false;
  /// The code uses what the block before it declares.
  bool continues = false;
  std::optional<Runtime> runtime;
  std::optional<loop::ModuleKind> module;
  /// Selectors that get a real click, as with --click.
  std::vector<std::string> clicks;
  /// A word that is none of those, and its line.
  std::string unknown;
  uint32_t unknown_line = 0;
};

/// The directives between the code at `elements[index]` and the heading or code before it.
Directives directives_above(std::span<const Element> elements, size_t index);

}  // namespace tickorder::cli
