#include "model/node/modules/events.h"
#include "model/node/modules/stream/finished.h"
#include "model/node/modules/stream/pipeline.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

/// It calls back as soon as its last stream is done, from inside that stream's event.
class ClassicPipeline final : public js::Cell {
 public:
  explicit ClassicPipeline(Value callback) : m_callback(callback) {}

  Result<> add(Stream& stream, bool is_last) {
    Vm& vm = stream.vm;
    size_t index = m_members.size();
    m_members.push_back({&stream});
    TRY(add_listener(vm, stream.object, "close"_key, handler(vm, [this, index]() -> Result<> {
                       m_members[index].is_done = true;
                       return {};
                     })));
    Value on_done = handler(vm, [this, index](Value failure) { return on_stream_done(index, failure); });
    return discard(Completion::watch(stream, {.reading = !is_last, .writing = index > 0}, on_done));
  }

  void trace(js::Tracer& tracer) const override {
    tracer.visit(m_callback);
    tracer.visit(m_error);
    for (const Member& member : m_members) {
      tracer.visit(member.stream);
      trace_plain(tracer, member.is_done);
    }
  }
  bool traces_all_state() const override { return true; }

 private:
  struct Member {
    Stream* stream;
    bool is_done = false;
  };

  Result<> on_stream_done(size_t index, Value failure) {
    Vm& vm = m_members[index].stream->vm;
    if (js::to_boolean(vm, failure)) {
      if (m_error.is_undefined()) m_error = failure;
      TRY(destroy_all(vm.has(differences::kOldestPipeline) ? Value() : failure));
    } else {
      m_members[index].is_done = true;
    }
    if (index + 1 < m_members.size()) return {};
    TRY(destroy_all({}));
    return notify(vm, m_callback, {m_error});
  }

  Result<> destroy_all(Value reason) {
    for (Member& member : m_members) {
      if (!std::exchange(member.is_done, true)) TRY(member.stream->call("destroy"_key, {reason}));
    }
    return {};
  }

  Value m_callback;
  Value m_error;
  std::vector<Member> m_members;
};

}  // namespace

Result<Value> classic_pipeline(Vm& vm, js::Arguments stages, Value callback) {
  auto* running = vm.make<ClassicPipeline>(callback);
  for (size_t i = 0; i < stages.size(); ++i) {
    Stream* stream = TRY(stream_argument(vm, stages[i], "pipeline"));
    if (!stream) vm.refuse("a stage of a pipeline that is not a stream, on this runtime");
    TRY(running->add(*stream, i + 1 == stages.size()));
  }
  Value last = stages[0];
  for (Value next : stages.subspan(1)) last = TRY(js::invoke(vm, last, "pipe"_key, {next}));
  return last;
}

}  // namespace tickorder::node::streams
