// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps

#include "model/browser/handles.h"
#include "model/browser/interface.h"
#include "model/browser/scheduling.h"
#include "model/js/intrinsics.h"

namespace tickorder::browser {

using namespace js;

namespace {

constexpr Origin kTimeout{JobKind::Timer, "setTimeout", "browser-timers"};
constexpr Origin kInterval{JobKind::Timer, "setInterval", "browser-intervals"};

/// A timer set by one that is nested deeper than this waits at least kClampedDelay.
constexpr int kDeepestUnclamped = 5;
constexpr int64_t kClampedDelay = 4;

struct Timer {
  Task task;
  /// A whole number from zero, or an unknown number.
  Value delay;
  bool repeats = false;
  /// How many timers led to it, itself included, counted no further than matters. Chromium counts through microtasks.
  int nesting = 0;
  int nesting_in_standard = 0;
  Ticket ticket = 0;

  void trace(Tracer& tracer) const {
    task.trace(tracer);
    tracer.visit(delay);
    for (int field : {static_cast<int>(repeats), nesting, nesting_in_standard}) tracer.scalar(field);
  }
};

int deeper(int nesting) { return std::min(nesting, kDeepestUnclamped) + 1; }

class Timers final : public Cell {
 public:
  explicit Timers(Vm& vm) : m_run(BrowserRun::of(vm)) {}

  int32_t add(Timer timer) {
    timer.nesting = m_running.nesting;
    timer.nesting_in_standard = m_run.is_in_microtask() ? 0 : m_running.nesting_in_standard;
    int32_t handle = m_timers.add(timer);
    arm(handle);
    return handle;
  }

  void clear(int32_t handle) {
    const Timer* timer = m_timers.find(handle);
    if (!timer) return;
    m_run.cancel(timer->ticket);
    m_handles.erase(timer->ticket);
    m_timers.erase(handle);
  }

  void trace(Tracer& tracer) const override {
    m_timers.trace(m_run, tracer);
    m_running.trace(tracer);
  }
  bool traces_all_state() const override { return true; }

 private:
  static void fire(BrowserRun& run, const Waiting& self) { run.state<Timers>().run_timer(self); }
  static Waiting waiting_for(const Timer& timer) { return {{TaskSource::Timer}, timer.task, fire}; }

  void keep_ticket(int32_t handle, Ticket ticket) {
    m_timers.find(handle)->ticket = ticket;
    m_handles.emplace(ticket, handle);
  }

  /// The least delay for a timer whose nesting is still that of what set it.
  int64_t shortest_for(const Timer& timer) {
    bool may_be_short = timer.delay.is_unknown() || timer.delay.as_number() < kClampedDelay;
    if (!may_be_short || timer.nesting <= kDeepestUnclamped) return 0;
    bool is_agreed = timer.nesting_in_standard > kDeepestUnclamped;
    if (!is_agreed && !m_run.departs(departures::kMicrotasksKeepNesting)) return 0;
    m_run.remark(timer.task.job, "timer-clamp",
                 fmt::format("it is nested in more than {} timers{}, so it waits at least {} ms", kDeepestUnclamped,
                             is_agreed ? "" : " as Chromium counts them, through microtasks", kClampedDelay));
    return kClampedDelay;
  }

  /// Chromium skips the beats that a late round has missed. The first is often late, while the page is loading.
  bool may_skip_beats(const Waiting& round, loop::Time now) {
    loop::Clock& clock = m_run.clock();
    int64_t period = round.delay.least;
    if (clock.ordinary_gap(round.due, now) >= period && clock.usual(now) - clock.usual(round.due) > 0.5) return true;
    if (round.timing != Waiting::Timing::Delayed || m_run.queues().empty()) return false;
    return m_run.decide(loop::ChoiceKind::TimerDue, loop::not_after(round.due + period, now),
                        [&](loop::Decision& decision) {
                          decision.subject = round.task.job;
                          if (decision.outcome == 0)
                            decision.condition = m_run.name_of(round.task.job) + " is late enough to skip a beat";
                        });
  }

  /// `beat` is when the round before was due, if this one is to keep time with it.
  void arm(int32_t handle, const Waiting* beat = nullptr) {
    Timer& timer = *m_timers.find(handle);
    int64_t shortest = shortest_for(timer);
    timer.nesting = deeper(timer.nesting);
    timer.nesting_in_standard = deeper(timer.nesting_in_standard);
    Waiting waiting = waiting_for(timer);
    bool keeps_beat = beat && !beat->is_ready() && !timer.delay.is_unknown() && beat->delay.least >= shortest;
    if (!keeps_beat) return keep_ticket(handle, m_run.queues().add_after(waiting, timer.delay, shortest));

    loop::Clock& clock = m_run.clock();
    int64_t period = beat->delay.least;
    loop::Time now = m_run.queues().turn_start();
    waiting.delay = beat->delay;
    waiting.due = may_skip_beats(*beat, now) ? clock.sometime_after(now, 0, period) : beat->due + period;
    keep_ticket(handle, m_run.queues().add_periodic(waiting));
  }

  void start_next_round(Timer& timer) {
    loop::Recorder* recorder = m_run.recorder();
    if (!recorder) return;
    timer.task.job = recorder->schedule_again(timer.task.job);
    if (!timer.task.job) return;
    loop::Job& round = recorder->job(timer.task.job);
    round.scheduled_by = round.repeats;
    ++round.timer->round;
  }

  void run_timer(const Waiting& fired) {
    int32_t handle = m_handles.extract(fired.ticket).mapped();
    m_running = *m_timers.find(handle);
    if (m_running.repeats) {
      start_next_round(*m_timers.find(handle));
      arm(handle, &fired);
    } else {
      m_timers.erase(handle);
    }
    m_run.call_back(m_running.task);

    // With nothing else waiting, when the next round was set can only show in a reading of the clock.
    Timer* interval = m_timers.find(handle);
    if (interval && m_run.queues().size() > 1 && !m_run.departs(departures::kIntervalKeepsBeat)) {
      m_run.queues().remove(interval->ticket);
      m_handles.erase(interval->ticket);
      interval->nesting = m_running.nesting;
      interval->nesting_in_standard = m_running.nesting_in_standard;
      arm(handle);
    }
    m_running = {};
  }

  BrowserRun& m_run;
  Handles<Timer> m_timers;
  std::map<Ticket, int32_t> m_handles;
  Timer m_running;
};

/// A handler that is not a function is turned into text, which is run as a script when the timer fires.
Result<Value> script_as_function(Vm& vm, Value handler) {
  bool does_nothing = handler.is_nullish() || handler.is_boolean() || handler.is_number();
  Value code = does_nothing ? Value() : TRY(to_string(vm, handler));
  return vm.function("", 0, [code, site = vm.current_site()](Vm& vm, const Call&) -> Result<Value> {
    if (code.is_undefined()) return Value();
    std::string text = code.as_string()->utf8();
    constexpr std::string_view kObjectPrefix = "[object ";
    if (text.starts_with(kObjectPrefix) && text.find_first_of(" ]", kObjectPrefix.size()) == text.size() - 1) {
      std::string name = text.substr(kObjectPrefix.size(), text.size() - kObjectPrefix.size() - 1);
      return vm.raise_from(vm.error(kSyntaxError, fmt::format("Unexpected identifier '{}'", name)), site);
    }
    return BrowserRun::of(vm).run_text(text, site);
  });
}

template <bool kRepeats>
Result<Value> set_timer(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  TRY(require_arguments(vm, call, 1));
  BrowserRun& run = BrowserRun::of(vm);
  Value callback = is_callable(call[0]) ? call[0] : TRY(script_as_function(vm, call[0]));
  Value delay = TRY(to_primitive(vm, call[1], Hint::Number));
  std::string asked = run.recorder() && !delay.is_undefined() ? show_holes(describe(vm, delay)) : "";
  if (!delay.is_unknown()) delay = Value::integer(std::max(0, TRY(to_int32(vm, delay))));
  Task task = run.task(kRepeats ? kInterval : kTimeout, callback, vm.global(), call.from(2));
  if (task.job) run.recorder()->job(task.job).timer = {.asked = asked, .round = kRepeats ? 1U : 0U};
  return Value::integer(run.state<Timers>().add({task, delay, kRepeats}));
}

Result<Value> clear_timer(Vm& vm, const Call& call) {
  TRY(require_window(vm, call));
  BrowserRun::of(vm).state<Timers>().clear(TRY(to_int32(vm, call[0])));
  return Value();
}

constexpr Member kGlobals[] = {
    exported("setTimeout", 1, set_timer<false>),
    exported("setInterval", 1, set_timer<true>),
    exported("clearTimeout", 0, clear_timer, kNoTraits),
    exported("clearInterval", 0, clear_timer, kNoTraits),
};

}  // namespace

std::span<const Member> timer_globals() { return kGlobals; }

}  // namespace tickorder::browser
