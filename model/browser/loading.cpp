#include "model/browser/loading.h"

#include "model/browser/costs.h"
#include "model/browser/dom/html.h"
#include "model/browser/dom/mutations.h"
#include "model/browser/input.h"

namespace tickorder::browser {

using namespace js;
using Timing = PageScript::Timing;

namespace {

constexpr std::string_view kRule = "page-load-order";
constexpr Origin kFirstScript{JobKind::Script, "main script", "main-script-first"};
constexpr Origin kLaterScript{JobKind::Script, "script", kRule,
                              "the parser reaches this script once the one before, and its microtasks, are done"};
constexpr Origin kBlockingScript{JobKind::Script, "script", kRule, "the parser waits for this script's src"};
constexpr Origin kDeferredScript{JobKind::Script, "script", kRule,
                                 "modules and defer scripts run in document order once the whole page is parsed"};
constexpr Origin kAsyncScript{JobKind::Script, "script", kRule, "an async script runs whenever it has arrived"};
constexpr Origin kInteractive{JobKind::Callback, "event", kRule,
                              "the parser has reached the end of the page, so readyState becomes interactive"};
constexpr Origin kContentLoaded{JobKind::Callback, "event", kRule,
                                "DOMContentLoaded fires once the page is parsed and its deferred scripts have run"};
constexpr Origin kComplete{JobKind::Callback, "event", kRule,
                           "nothing is left to load, so readyState becomes complete"};
constexpr Origin kLoad{JobKind::Callback, "event", kRule,
                       "load fires after DOMContentLoaded, once nothing is left to load"};
constexpr Origin kPageShow{JobKind::Callback, "event", kRule, "pageshow follows load in the same task"};

const Origin& origin_of(const Page& page, size_t index) {
  if (page.scripts.size() == 1 && !page.scripts.front().site) return kFirstScript;
  switch (page.scripts[index].timing) {
    case Timing::Blocking: return kBlockingScript;
    case Timing::Deferred: return kDeferredScript;
    case Timing::Async: return kAsyncScript;
    case Timing::Inline: break;
  }
  auto holds_parser = [](const PageScript& script) { return script.timing <= Timing::Blocking; };
  return std::ranges::any_of(std::span(page.scripts).first(index), holds_parser) ? kLaterScript : kFirstScript;
}

}  // namespace

// The steps as tasks

template <Loading::Step kStep>
Waiting Loading::task_for(std::string_view name, JobId job) {
  return {{TaskSource::Loading},
          {.job = job},
          [](BrowserRun& run, const Waiting&) { (run.state<Loading>().*kStep)(); },
          name};
}

template <Loading::Step kStep>
void Loading::after(const loop::Cost& wait, std::string_view name, JobId job) {
  Waiting step = task_for<kStep>(name, job);
  if (wait.usual == 0) step.priority = Priority::Parser;
  m_run.queues().add_sometime(step, m_run.clock().now(), wait);
}

template <Loading::Step kStep>
void Loading::at_once(std::string_view name) {
  Waiting step = task_for<kStep>(name, 0);
  step.priority = Priority::Parser;
  m_run.queues().add(step);
}

// The parser

void Loading::begin() {
  for (size_t index = 0; m_run.recorder() && index < m_page.scripts.size(); ++index) {
    m_jobs.push_back(m_run.schedule(origin_of(m_page, index), {}));
    if (m_page.scripts.size() > 1) m_run.recorder()->job(m_jobs.back()).site = m_page.scripts[index].site;
  }
  m_jobs.resize(m_page.scripts.size());
  if (m_page.prelude) m_run.run_script(*m_page.prelude, m_run.schedule(kFirstScript, {}));
  // Its attributes may hold handlers, which have to be there for the first event.
  if (m_run.snippet().language == loop::Language::Html) document();
  parse();
}

Node& Loading::document() {
  if (!m_document) {
    m_document = Node::create(m_run.vm(), {.type = NodeType::Document});
    m_open = {m_document};
    read_to(m_read);
  }
  return *m_document;
}

void Loading::read_to(size_t end) {
  m_read = end;
  if (!m_document) return;
  size_t records_before = count_of_records(m_run.vm());
  size_t count = end - m_made;
  add_parsed(m_run.vm(), std::span(m_page.nodes).subspan(m_made, count), m_open, &m_run.snippet().source);
  m_made = end;
  // Chromium parses in slices of time, and calls the observers after each.
  if (count > 1 && count_of_records(m_run.vm()) > records_before) {
    m_run.vm().refuse("a MutationObserver that watches the parser add nodes",
                      "Put the script last in the body, or observe an element that the parser has closed.");
  }
}

void Loading::parse() {
  while (m_next_script < m_page.scripts.size()) {
    size_t index = m_next_script++;
    const PageScript& script = m_page.scripts[index];
    read_to(script.end);
    if (!script.missing_address.empty()) {
      throw Diagnostic{Diagnostic::Kind::Unmodelled, "a script from " + script.missing_address, script.site,
                       "Put its code in the page, or give it with --prelude and remove the element."};
    }
    if (script.timing == Timing::Blocking) {
      return after<&Loading::run_blocking_script>(costs::kPageArrives, {}, m_jobs[index]);
    }
    if (script.timing == Timing::Async) {
      ++m_delaying_load;
      auto arrive = [](BrowserRun& run, const Waiting& self) {
        auto& loading = run.state<Loading>();
        loading.run_script(self.task.self.as_int());
        if (--loading.m_delaying_load == 0) loading.after<&Loading::fire_load>(costs::kLoadingStep, "the load event");
      };
      Task task{.self = Value::integer(static_cast<int32_t>(index)), .job = m_jobs[index]};
      TaskQueues& queues = m_run.queues();
      queues.add_sometime({queues.new_lane(TaskSource::Loading), task, arrive}, m_run.clock().now(),
                          costs::kPageArrives);
    } else if (script.timing == Timing::Inline && (script.program || m_run.settings().goal != analyzer::Goal::Module)) {
      run_script(index);
      return queue_parser();
    }
  }
  if (!m_page.ends_in_text || !m_page.watches_tail) read_to(m_page.nodes.size());
  if (m_page.watches_loading || m_read < m_page.nodes.size()) {
    return after<&Loading::end_parsing>(costs::kPageArrives, "the end of the page");
  }
  end_parsing();
}

/// The parser may pause after any script. That is a task only where the snippet could tell.
void Loading::queue_parser() {
  bool has_more_to_show = m_next_script < m_page.scripts.size() || (m_page.watches_tail && !m_page.ends_in_text);
  if (!has_more_to_show) return parse();
  bool reaches_script = m_next_script < m_page.scripts.size() && m_page.scripts[m_next_script].timing == Timing::Inline;
  after<&Loading::parse>(costs::kLoadingStep, reaches_script ? "" : "the parser",
                         reaches_script ? m_jobs[m_next_script] : 0);
}

void Loading::run_blocking_script() {
  run_script(m_next_script - 1);
  queue_parser();
}

void Loading::run_script(size_t index) {
  const analyzer::Program* program = m_page.scripts[index].program;
  m_run.run_script(program ? *program : m_run.snippet().program(m_run.settings().goal), m_jobs[index]);
}

// After the parser

void Loading::end_parsing() {
  read_to(m_page.nodes.size());
  enter(Stage::Interactive);
  queue_after_parsing(costs::kPageArrives);
}

void Loading::queue_after_parsing(const loop::Cost& wait) {
  for (; m_next_deferred < m_page.scripts.size(); ++m_next_deferred) {
    const PageScript& script = m_page.scripts[m_next_deferred];
    bool is_lone_module = !script.program && m_run.settings().goal == analyzer::Goal::Module;
    if (is_lone_module) return run_deferred_script();
    if (script.timing == Timing::Deferred)
      return after<&Loading::run_deferred_script>(wait, {}, m_jobs[m_next_deferred]);
  }
  if (m_page.watches_loading) return at_once<&Loading::fire_content_loaded>("DOMContentLoaded");
  fire_content_loaded();
}

void Loading::run_deferred_script() {
  run_script(m_next_deferred++);
  queue_after_parsing(costs::kLoadingStep);
}

void Loading::fire_content_loaded() {
  if (m_page.watches_loading) fire(document(), "DOMContentLoaded"_key, kContentLoaded);
  if (--m_delaying_load > 0) return;
  if (!m_page.watches_loading) return fire_load();
  if (m_page.has_resources) return after<&Loading::fire_load>(costs::kResources, "the load event");
  at_once<&Loading::fire_load>("the load event");
}

void Loading::fire_load() {
  enter(Stage::Complete);
  if (m_page.watches_loading) {
    fire(m_run.window(), "load"_key, kLoad);
    fire(m_run.window(), "pageshow"_key, kPageShow);
  }
  queue_first_click(m_run);
}

void Loading::enter(Stage stage) {
  m_stage = stage;
  if (!m_page.watches_loading) return;
  fire(document(), "readystatechange"_key, stage == Stage::Interactive ? kInteractive : kComplete);
}

void Loading::fire(loop::EventTarget& target, Key type, const Origin& origin) {
  auto* event = loop::WebEvent::trusted(m_run.vm(), loop::kEventPrototype, type);
  event->bubbles = &origin == &kContentLoaded;
  // The window's own two events name the document as their target.
  if (&target == &m_run.window()) event->shown_target = &document();
  m_run.enter(loop::Phase::Task);
  m_run.fire(target, event, m_run.schedule(origin, {}));
}

Loading::Stage Loading::watched_stage() {
  if (!m_page.watches_loading) m_run.vm().refuse("watching the page load through a name that is computed");
  return m_stage;
}

void Loading::trace(Tracer& tracer) const {
  tracer.visit(m_document);
  tracer.visit_all(m_open);
  for (size_t field : {m_read, m_next_script, m_next_deferred, static_cast<size_t>(m_stage), size_t{m_delaying_load}}) {
    tracer.scalar(field);
  }
}

}  // namespace tickorder::browser
