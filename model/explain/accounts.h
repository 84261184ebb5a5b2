#pragma once

#include "model/explain/story.h"

/// The parts from which a line's reason is put together.
namespace tickorder::explain {

/// Why a job ran when it did. (phase_accounts.cpp)
Account job_account(const Story& story, JobId id);

/// The same for a tick or a microtask. (drain_accounts.cpp)
Account drained_account(const Story& story, JobId id);

/// What queued a promise's handler, an await or an adoption. (promise_accounts.cpp)
Account reaction_account(const Story& story, JobId id);
/// How a promise came to be settled, as a clause in the past tense.
Account settlement_account(const Story& story, PromiseId id);

/// Why a timer fired when it did. (timer_accounts.cpp)
Account timer_account(const Story& story, JobId id);
/// "about 150 ms from the start", where that is a sum of delays that the reader would otherwise have to add up.
std::string time_since_start(const Story& story, JobId timer);

/// What, within its job, led to a line: an executor, an async call, an emit. Empty if the job's own function printed
/// it. (call_accounts.cpp)
Account call_account(const Story& story, size_t line);
/// Whether the call that call_account describes had also printed the line before.
bool is_same_call(const Story& story, size_t line);
/// The test of an unknown value that led to a line, if any.
Account branch_account(const Story& story, size_t line);
/// What its job did since its previous line, and went on from without waiting. Empty if nothing of note.
Account sequence_account(const Story& story, size_t line);

/// The kind of task or script that printed a line in the browser. Empty if its phase says as much. (page_accounts.cpp)
std::string source_in_page(const Story& story, const loop::Print& print);
/// That a microtask ran between two listeners of one event, if it did.
Account between_listeners(const Story& story, JobId microtask);
/// Why one of a page's tasks ran before another, which is not a second timer. A sentence.
Account between_tasks(const Story& story, JobId winner, JobId waiting);
/// What a page's listener or observer waited for in vain, if there is more to say than that.
Account idle_listener(const Job& listener);

/// A call that was meant as a callback, as in `setTimeout(f(), 100)`. (pitfalls.cpp)
Account argument_pitfall(const Story& story, const Site& call);
/// An await that was meant to hold up the forEach or map that called its function.
Account for_each_pitfall(const Story& story, JobId await);
/// A loop's variable, read by callbacks that run after the loop.
Account loop_variable_pitfall(const Story& story, size_t line);

}  // namespace tickorder::explain
