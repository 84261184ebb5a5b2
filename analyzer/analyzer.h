#pragma once

#include <memory>

#include "analyzer/source.h"

namespace tickorder::analyzer {

struct Program;

/// How the top level of a source is read.
enum class Goal {
  Script,    ///< A classic script: its `var`s are properties of the global object.
  CommonJs,  ///< The body of a function of (exports, require, module, __filename, __dirname).
  Module,
  Detect,  ///< CommonJs, unless the source has import, export, import.meta or top-level await.
};

struct Options {
  Goal goal = Goal::Detect;
  bool typescript = false;
  /// Helpers whose top-level declarations the source can use. They run first.
  const Source* prelude = nullptr;
  /// The same sources, compiled for another goal. It saves parsing them again.
  const Program* earlier = nullptr;
};

/// Compiles `source`, which must outlive the result. Throws a Diagnostic.
std::shared_ptr<const Program> analyze(const Source& source, const Options& options);

}  // namespace tickorder::analyzer
