#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analyzer/analyzer.h"

namespace tickorder::loop {

enum class Language : uint8_t { JavaScript, TypeScript, Html };
enum class ModuleKind : uint8_t { CommonJs, Esm };

/// What the user says of the world around the snippet.
struct Surroundings {
  /// Globs of the paths that do not exist.
  std::vector<std::string> missing;
  /// Paths with known contents.
  std::vector<std::pair<std::string, std::string>> files;
  /// Selectors that get a real click after load, in turn.
  std::vector<std::string> clicks;
  std::shared_ptr<const Source> prelude;
};

/// The user's code and all that is known of it before it runs. Records point into it, so it outlives them.
class Snippet {
 public:
  Snippet(Source source, Language language) : source(std::move(source)), language(language) {}
  Snippet(const Snippet&) = delete;
  Snippet& operator=(const Snippet&) = delete;

  /// Compiled once for each goal. Throws a Diagnostic. Not for HTML.
  const analyzer::Program& program(analyzer::Goal goal) const;

  Source source;
  Language language;
  /// From the extension, the fence's label or package.json. If nothing says, the syntax decides.
  std::optional<ModuleKind> module;
  /// The absolute path of its file. Empty if it has none, and then __filename is unknown text.
  std::string path;
  Surroundings surroundings;
  /// The compiled scripts of an HTML page, kept here by the browser for the same reason as programs are.
  mutable std::shared_ptr<const void> page;

 private:
  mutable std::array<std::shared_ptr<const analyzer::Program>, 4> m_programs;
};

}  // namespace tickorder::loop
