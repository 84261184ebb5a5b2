#pragma once

#include "model/browser/task_queues.h"

/// Which of several waiting tasks goes next: in Chromium, and by the standards alone.
namespace tickorder::browser {

/// The standards let a task wait for ever while others run. Here it waits for at most this many.
inline constexpr uint32_t kMostOvertakes = 16;

/// Whether `first` goes before `second` in any browser, whatever the timing.
bool always_precedes(const Waiting& first, const Waiting& second);

/// Forks if more than one can be next. `lead` gets why the one chosen went before a rival, if the run records.
Waiting& choose_task(loop::Run& run, const std::vector<Waiting*>& candidates, loop::Time now,
                     std::optional<loop::Remark>& lead);

}  // namespace tickorder::browser
