#include "model/node/modules/listener_jobs.h"

#include <map>

#include "model/loop/host_support.h"
#include "model/loop/run.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr loop::Origin kOn{loop::JobKind::Listener, ".on", "listeners-run-inside-emit"};
constexpr loop::Origin kOnce{loop::JobKind::Listener, ".once", "listeners-run-inside-emit"};

/// `_events` holds bare functions, as a snippet can see, so their jobs are kept here.
class ListenerJobs final : public Cell {
 public:
  explicit ListenerJobs(Vm&) {}

  struct Entry {
    JobId job = 0;
    /// It is kept, since an emit that is under way still calls it.
    bool is_removed = false;
  };

  static Entry* find(Vm& vm, Object* emitter, Key event, Value stored) {
    loop::Run& run = loop::Run::of(vm);
    if (!run.recorder()) return nullptr;
    return &run.state<ListenerJobs>().m_jobs[{Value(emitter).bits(), event.bits(), stored.bits()}];
  }

  void trace(Tracer& tracer) const override {
    for (const auto& [values, entry] : m_jobs) {
      for (uint64_t bits : values) tracer.visit(Value::from_bits(bits));
    }
  }

 private:
  std::map<std::array<uint64_t, 3>, Entry> m_jobs;
};

}  // namespace

void note_listener_added(Vm& vm, Object* emitter, Key event, Value stored, Value listener) {
  ListenerJobs::Entry* entry = ListenerJobs::find(vm, emitter, event, stored);
  if (!entry || (entry->job && !entry->is_removed)) return;
  *entry = {loop::record_listener(vm, stored == listener ? kOn : kOnce, emitter, event.utf8(), listener)};
}

void note_listener_called(Vm& vm, Object* emitter, Key event, Value stored) {
  ListenerJobs::Entry* entry = ListenerJobs::find(vm, emitter, event, stored);
  if (entry && entry->job) loop::Run::of(vm).recorder()->call_listener(entry->job);
}

void note_listener_removed(Vm& vm, Object* emitter, Key event, Value stored) {
  ListenerJobs::Entry* entry = ListenerJobs::find(vm, emitter, event, stored);
  if (entry && !std::exchange(entry->is_removed, true)) loop::record_removal(vm, entry->job);
}

void note_emit(Vm& vm, Object* emitter, Key event) {
  if (loop::Recorder* recorder = loop::Run::of(vm).recorder()) recorder->emit(emitter, event.utf8());
}

}  // namespace tickorder::node
