#pragma once

#include <deque>
#include <map>

#include "model/browser/markup.h"
#include "model/loop/snippet.h"

namespace tickorder::js {
class Vm;
}

namespace tickorder::browser {

/// A script element that runs.
struct PageScript {
  enum class Timing : uint8_t {
    Inline,    ///< As soon as the parser has read it.
    Blocking,  ///< The parser waits for its `src`.
    Deferred,  ///< After parsing: a module, or `defer src`.
    Async,     ///< Whenever it has arrived.
  };

  Timing timing = Timing::Inline;
  /// Null for the one script of a snippet that is not HTML, whose goal is the run's to give.
  const analyzer::Program* program = nullptr;
  /// Its start tag.
  Site site;
  /// How many of Page::nodes the parser has read when it ends.
  size_t end = 0;
  /// A `src` that only a server could answer.
  std::string missing_address;
};

/// All that is known of a page before it runs. A snippet that is not HTML is the last thing in an empty body.
class Page {
 public:
  explicit Page(const loop::Snippet& snippet);

  std::vector<ParsedNode> nodes;
  std::vector<PageScript> scripts;
  /// For HTML. Any other snippet's program includes its prelude.
  const analyzer::Program* prelude = nullptr;
  /// Images or style sheets, which the load event waits for.
  bool has_resources = false;
  /// Whether any code mentions the stages of loading. If none does, the order of those cannot show.
  bool watches_loading = false;
  /// Whether any code could tell when the parser reads what follows the last script.
  bool watches_tail = false;
  /// The markup ends in text, which the parser holds back until it knows that the page is over.
  bool ends_in_text = false;

  /// Code in a string or an attribute, as a classic script. Compiled once. Refuses a syntax error.
  const analyzer::Program& compile_text(js::Vm& vm, const std::string& text, Position origin) const;

 private:
  void read_markup(const Source& source);
  void add_script(const Source& source, size_t index);
  const analyzer::Program& compile(std::string text, Position origin, analyzer::Goal goal) const;

  std::string m_name;
  mutable std::deque<Source> m_sources;
  mutable std::vector<std::shared_ptr<const analyzer::Program>> m_programs;
  mutable std::map<std::pair<uint32_t, std::string>, const analyzer::Program*> m_texts;
};

const Page& page_of(const loop::Snippet& snippet);
/// Whether the text of the snippet or its prelude holds any of the space-separated `words`.
bool mentions(const loop::Snippet& snippet, std::string_view words);

}  // namespace tickorder::browser
