#pragma once

#include "model/explain/story.h"

namespace tickorder::explain {

/// Why the job that prints line `earlier` ran before `waiting`, as a sentence with no final stop. `waiting` is the
/// first job of `later_chain`, the way to line `later`, that had not run by then.
Account decide_contest(const Story& story, size_t earlier, size_t later, JobId waiting,
                       std::span<const JobId> later_chain);

}  // namespace tickorder::explain
