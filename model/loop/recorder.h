#pragma once

#include "model/js/vm.h"
#include "model/loop/output.h"
#include "model/loop/record.h"

namespace tickorder::loop {

/// Writes the Record. A run that is only searched, and not explained, has none.
class Recorder final : public js::JobObserver {
 public:
  void attach(js::Vm& vm);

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
  /// A Listener is being called by the running job.
  void call_listener(JobId job);
  /// The running code finished line `index` of the output.
  void print(size_t index);
  /// The same, for a line that the runtime prints about `about`: a crash report or a warning.
  void print_report(size_t index, Site about, Remark why);
  void decide(Decision decision);

  Job& job(JobId id);
  JobId running() const;
  Record finish();
};

}  // namespace tickorder::loop
