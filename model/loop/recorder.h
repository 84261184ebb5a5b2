#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/js/vm.h"
#include "model/loop/output.h"
#include "model/loop/record.h"

namespace tickorder::loop {

/// Writes the Record. A run that is only searched, and not explained, has none.
class Recorder final : public js::JobObserver {
 public:
  Recorder();
  void attach(js::Vm& vm) { m_vm = &vm; }

  /// The running code schedules `callback`. The job waits until it is queued or started.
  JobId schedule(const Origin& origin, js::Value callback);
  /// The next round of an interval, a refreshed timer, or a further step of one request: scheduled as `job` was.
  JobId schedule_again(JobId job);
  /// It joins the end of the queue of its kind.
  void enqueue(JobId job);
  void cancel(JobId job);
  /// The loop has moved on. Jobs start at the latest moment given.
  void move_to(const Moment& moment);
  /// Poll waits, because nothing is ready.
  void sleep();
  /// Not for microtasks, which the Vm reports itself.
  void start(JobId job);
  /// The running code is in a loop that only passes time: a busy-wait, or an empty count.
  void busy();
  /// The Listener `job` was added to `emitter` for `event`.
  void listen(JobId job, const js::Cell* emitter, std::string event);
  /// `emitter` emits `event`, with or without listeners. One that is added later has missed it.
  void emit(const js::Cell* emitter, std::string event);
  /// A Listener is being called by the running job.
  void call_listener(JobId job);
  /// The running code finished line `index` of the output.
  void print(size_t index);
  /// The running code wrote part of a line, which may never be finished.
  void begin_line(Stream stream);
  /// The run has ended, and that part is line `index`.
  void print_unfinished(size_t index, Stream stream);
  /// As print(), for a line that the runtime prints about `about`: a crash report or a warning.
  void print_report(size_t index, Site about, Remark why);
  void decide(Decision decision);

  /// For job 0, a blank that may be written to.
  Job& job(JobId id) { return m_record.jobs[id]; }
  JobId running() const { return m_running; }
  EventId latest_event() const { return m_record.events.size() - 1; }
  Record finish();

  JobId reaction_added(js::PromiseJobKind kind, js::Promise& promise, js::Value on_fulfilled, js::Value on_rejected,
                       js::Promise* derived) override;
  void reaction_queued(JobId job, js::Promise& promise, bool was_settled) override;
  JobId adoption_queued(js::Promise& promise, js::Value thenable) override;
  void microtask_started(JobId job) override { start(job); }
  void promise_created(js::Promise& promise) override;
  void promise_settled(js::Promise& promise) override;
  void resolution_ignored(js::Promise& promise, js::Value value, bool is_rejection) override;

 private:
  EventId note(Event::Kind kind, size_t index);
  bool has_room();
  Print& add_print(size_t index, Site site);
  JobId listener_in(const Print& print) const;

  js::Vm* m_vm = nullptr;
  Record m_record;
  Moment m_moment;
  std::array<Print, 2> m_unfinished;
  JobId m_running = 0;
  /// The last job that was neither a tick nor a microtask.
  JobId m_callback = 0;
  /// The work that the Vm had done at the last print.
  uint64_t m_work_at_print = 0;
  /// The last to join each queue.
  std::map<JobKind, JobId> m_last_queued;
  /// Those that the running job has called, the latest last.
  std::vector<JobId> m_listeners;
  std::map<std::pair<const js::Cell*, std::string>, Site> m_emitted;
};

}  // namespace tickorder::loop
