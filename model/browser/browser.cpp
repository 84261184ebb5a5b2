#include "model/browser/browser.h"

#include "model/browser/browser_run.h"
#include "model/browser/page.h"

namespace tickorder::browser {

void compile_page(const loop::Snippet& snippet) { page_of(snippet); }

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& settings) {
  return std::make_unique<BrowserRun>(settings);
}

}  // namespace tickorder::browser
