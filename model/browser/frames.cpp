// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames

#include "model/browser/costs.h"
#include "model/browser/handles.h"
#include "model/browser/interface.h"
#include "model/browser/scheduling.h"
#include "model/loop/time_api.h"

namespace tickorder::browser {

using namespace js;

namespace {

constexpr Origin kFrame{JobKind::Callback, "requestAnimationFrame", "animation-frames", "put it in the next frame"};

class Frames final : public Cell {
 public:
  explicit Frames(Vm& vm) : m_run(BrowserRun::of(vm)) {}

  int32_t request(Value callback) {
    Task task = m_run.task(kFrame, callback);
    TaskSource source = m_run.current().lane.source;
    if (source == TaskSource::Frame) {
      m_run.remark(task.job, "animation-frames", "it was requested during a frame, so it waits for the one after");
    }
    if (!m_run.queues().find(m_ticket)) {
      m_in_a_row = source == TaskSource::Frame ? std::min(m_in_a_row + 1, costs::kUnsteadyFrames) : 0;
      Waiting frame{{TaskSource::Frame}, {.job = task.job}, draw, "the frame"};
      if (source == TaskSource::Input) frame.priority = Priority::UserBlocking;
      const loop::Cost& wait = m_in_a_row == 0                       ? costs::kFrame
                               : m_in_a_row < costs::kUnsteadyFrames ? costs::kFollowingFrame
                                                                     : costs::kSteadyFrame;
      m_ticket = m_run.queues().add_sometime(frame, m_run.clock().now(), wait);
    }
    return m_callbacks.add(task);
  }

  void cancel(int32_t handle) {
    const Task* task = m_callbacks.find(handle);
    if (!task) return;
    if (m_run.recorder()) m_run.recorder()->cancel(task->job);
    m_callbacks.erase(handle);
    if (m_callbacks.empty()) m_run.queues().remove(m_ticket);
  }

  void trace(Tracer& tracer) const override {
    m_callbacks.trace(m_run, tracer);
    tracer.visit(m_time_stamp);
    tracer.scalar(m_callbacks.empty() ? 0 : m_in_a_row);
  }
  bool traces_all_state() const override { return true; }

 private:
  static void draw(BrowserRun& run, const Waiting&) { run.state<Frames>().run_callbacks(); }

  void run_callbacks() {
    m_time_stamp = m_run.vm().array({loop::performance_now(m_run.vm())});
    auto& callbacks = m_callbacks.items();
    JobId previous = 0;
    for (int32_t last = m_callbacks.last(); !callbacks.empty() && callbacks.begin()->first <= last;) {
      Task task = callbacks.extract(callbacks.begin()).mapped();
      task.arguments = m_time_stamp;
      if (previous) {
        m_run.remark(task.job, "animation-frames",
                     fmt::format("it shares that frame with the request of line {}, so no task comes between",
                                 m_run.recorder()->job(previous).site.line()));
      }
      previous = task.job;
      m_run.call_back(task);
    }
    m_time_stamp = nullptr;
  }

  BrowserRun& m_run;
  Handles<Task> m_callbacks;
  Ticket m_ticket = 0;
  /// How many frames in a row have each asked for the next.
  int m_in_a_row = 0;
  /// The one argument of all the callbacks of a frame.
  Array* m_time_stamp = nullptr;
};

Result<Value> request_frame(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  return Value::integer(BrowserRun::of(vm).state<Frames>().request(TRY(callback_argument(vm, call))));
}

Result<Value> cancel_frame(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  TRY(require_arguments(vm, call, 1));
  BrowserRun::of(vm).state<Frames>().cancel(TRY(to_int32(vm, call[0])));
  return Value();
}

constexpr Member kGlobals[] = {
    exported("requestAnimationFrame", 1, request_frame),
    exported("cancelAnimationFrame", 1, cancel_frame, kNoTraits),
};

}  // namespace

std::span<const Member> frame_globals() { return kGlobals; }

}  // namespace tickorder::browser
