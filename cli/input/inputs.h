#pragma once

#include <functional>
#include <memory>

#include "cli/input/document.h"
#include "cli/io/io.h"
#include "cli/options.h"
#include "cli/status.h"
#include "model/explore/oracle.h"

namespace tickorder::cli {

/// A snippet, ready for `explore::Oracle(input.snippet, input.model)`. Its name is `snippet.source.name()`.
struct Input {
  const Document& document;
  const Block& block;
  const loop::Snippet& snippet;
  /// From the block's directives, and where they are silent from the command line.
  explore::Options model;
  /// Its number for --block, from 1.
  size_t number = 1;
  /// Whether the command is given other snippets too, and whether this one comes before them.
  bool is_one_of_several = false;
  bool is_first = true;
};

using SnippetVisitor = std::function<Status(const Input&)>;
using DocumentVisitor = std::function<Status(const Document&)>;

/// The files of a command line and the snippets in them. A Diagnostic, whether from reading or from a visitor, is
/// reported and does not stop the rest. Each visit returns the combined status.
class Inputs {
 public:
  /// Throws a Diagnostic if the prelude cannot be read.
  Inputs(const Options& options, Io& io);

  Status for_each_document(const DocumentVisitor& visit);
  /// Leaves out the blocks that --block or a `skip` directive excludes.
  Status for_each_snippet(const Document& document, const SnippetVisitor& visit);
  /// Visits one block, whatever the options choose, and lets any Diagnostic through.
  void peek(const Document& document, size_t index, const std::function<void(const Input&)>& visit);

 private:
  explore::Options prepare(loop::Snippet& snippet, const Document& document, size_t index);
  Status visit_block(const Document& document, size_t index, bool is_one_of_several, const SnippetVisitor& visit);

  const Options& m_options;
  Io& m_io;
  std::shared_ptr<const Source> m_prelude;
  size_t m_visited = 0;
};

/// Visits every snippet of every file. A Markdown file that has none is an error.
Status for_each_snippet(const Options& options, Io& io, const SnippetVisitor& visit);

}  // namespace tickorder::cli
