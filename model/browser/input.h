#pragma once

#include "model/browser/browser_run.h"
#include "model/browser/dom/node.h"

/// Clicks: the user's, and those of `element.click()`.
namespace tickorder::browser {

/// The page has loaded, so the clicks of Surroundings::clicks can begin.
void queue_first_click(BrowserRun& run);
/// After each task: the user clicks as soon as the page has nothing else to do.
void click_if_quiet(BrowserRun& run);
/// `element.click()`.
void click_from_script(js::Vm& vm, Node& element);
/// MouseEvent and its kin.
std::span<const js::Member> input_globals();

}  // namespace tickorder::browser
