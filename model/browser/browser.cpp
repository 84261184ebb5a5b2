#include "model/browser/browser.h"

namespace tickorder::browser {

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& /*settings*/) {
  throw Diagnostic{Diagnostic::Kind::Unmodelled, "the browser's event loop", {}, {}};
}

}  // namespace tickorder::browser
