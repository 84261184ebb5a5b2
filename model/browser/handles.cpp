#include "model/browser/handles.h"

#include "model/browser/page.h"

namespace tickorder::browser {

/// A count that only rises would keep an endless chain of timers from ever being seen to repeat.
bool handles_matter(const BrowserRun& run, int32_t count) {
  constexpr int32_t kAlwaysCounted = 24;
  return count <= kAlwaysCounted || mentions(run.snippet(), "clear cancel");
}

}  // namespace tickorder::browser
