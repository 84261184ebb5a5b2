#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/input/directives.h"
#include "cli/input/markdown.h"
#include "cli/io/files.h"
#include "cli/io/io.h"
#include "cli/options.h"
#include "model/loop/snippet.h"

namespace tickorder::cli {

/// One snippet of a document: the whole of a source file, or a block of code in Markdown.
struct Block {
  loop::Language language = loop::Language::JavaScript;
  /// From the extension or the fence's label.
  std::optional<loop::ModuleKind> module;
  /// An index into Document::elements, in Markdown.
  size_t element = 0;
  Directives directives;
};

struct Document {
  /// As messages show it.
  std::string name;
  /// Absolute. Empty for standard input and -e.
  std::string path;
  TextFile file;
  bool is_markdown = false;
  std::vector<Element> elements;
  std::vector<Block> blocks;
};

/// Whether text prints or defines something. Parsing does not tell: output such as "start\nend" is JavaScript too.
bool looks_like_code(std::string_view text);

/// Reads a file, or standard input for "-". Throws a Diagnostic.
Document load_document(const std::string& path, Io& io);
/// The document that -e stands for.
Document document_of_code(const std::string& code);

}  // namespace tickorder::cli
