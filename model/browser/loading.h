#pragma once

#include "model/browser/browser_run.h"
#include "model/browser/dom/node.h"
#include "model/browser/page.h"

namespace tickorder::browser {

/// The parser, the page's scripts, and the events that end in `load`.
/// https://html.spec.whatwg.org/multipage/parsing.html#the-end
class Loading final : public js::Cell {
 public:
  enum class Stage : uint8_t { Loading, Interactive, Complete };

  explicit Loading(js::Vm& vm) : m_run(BrowserRun::of(vm)), m_page(page_of(m_run.snippet())) {}

  /// Runs up to the end of the first script.
  void begin();
  /// Made on first use, with as much of the page as the parser has read.
  Node& document();
  /// The snippet reads the stage, or listens for a change of it.
  Stage watched_stage();

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  using Step = void (Loading::*)();
  template <Step kStep>
  static Waiting task_for(std::string_view name, JobId job);
  template <Step kStep>
  void after(const loop::Cost& wait, std::string_view name, JobId job = 0);
  template <Step kStep>
  void at_once(std::string_view name);

  void read_to(size_t end);
  void parse();
  void queue_parser();
  void run_blocking_script();
  void run_script(size_t index);
  void end_parsing();
  void run_deferred_script();
  void queue_after_parsing(const loop::Cost& wait);
  void fire_content_loaded();
  void fire_load();
  void enter(Stage stage);
  void fire(loop::EventTarget& target, js::Key type, const Origin& origin);

  BrowserRun& m_run;
  const Page& m_page;
  Node* m_document = nullptr;
  /// The elements that the parser is inside, the outermost first.
  std::vector<Node*> m_open;
  /// How many of the page's nodes have been read, and how many of those have been made.
  size_t m_read = 0;
  size_t m_made = 0;
  /// The next of the page's scripts for the parser, and for the deferred ones.
  size_t m_next_script = 0;
  size_t m_next_deferred = 0;
  Stage m_stage = Stage::Loading;
  /// The async scripts that have yet to run, and DOMContentLoaded.
  uint32_t m_delaying_load = 1;
  /// By script, if this run records.
  std::vector<JobId> m_jobs;
};

}  // namespace tickorder::browser
