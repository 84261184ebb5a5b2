// A writable stream, from `end` through `_final` to 'finish'.

#include "model/node/modules/events.h"
#include "model/node/modules/stream/failures.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kEndRule = "stream-ends-in-ticks";
constexpr Origin kFinish{JobKind::Tick, "the stream", kEndRule, "emits 'finish', as all has been written"};
constexpr Origin kFinal{JobKind::Tick, "the stream", kEndRule, "calls final()"};
constexpr Origin kLateEnd{JobKind::Tick, "the stream", kEndRule, "calls back, as the stream is over already"};

}  // namespace

void Writable::disable() {
  is_enabled = false;
  if (!stream.is_classic()) m_state.is_ending = m_state.is_ended = m_state.is_finished = true;
}

void Writable::reopen() {
  m_state = {.encodes_text = m_state.encodes_text};
  stream.error = Value::null();
  stream.life = {.destroys_itself = stream.life.destroys_itself, .emits_close = stream.life.emits_close};
}

Result<> Writable::end(Value chunk, Value encoding, Value callback) {
  if (js::is_callable(chunk)) {
    callback = std::exchange(chunk, Value());
  } else if (js::is_callable(encoding)) {
    callback = std::exchange(encoding, Value::null());
  }
  Value refusal;
  if (!chunk.is_nullish() && stream.is_classic()) {
    TRY(stream.call("write"_key, {chunk, encoding}));
  } else if (!chunk.is_nullish()) {
    if (Value outcome = TRY(submit(chunk, encoding, {})); outcome.is_object()) refusal = outcome;
  }
  if (m_counts.corks > 0) {
    m_counts.corks = 1;
    TRY(stream.call("uncork"_key));
  }
  if (stream.is_classic()) return end_classically(callback);

  if (refusal.is_undefined() && !m_state.is_ending && !stream.has_error()) {
    m_state.is_ending = true;
    TRY(finish_if_done(true));
    m_state.is_ended = true;
  } else if (refusal.is_undefined() && js::is_callable(callback)) {
    if (stream.is_destroyed()) refusal = destroyed_error(vm, "end");
    if (m_state.is_finished) refusal = error_for(vm, kEndAfterFinish);
  }
  if (!js::is_callable(callback)) return {};
  if (refusal.is_undefined() && stream.has_error() && vm.has(differences::kLeanWrites)) refusal = stream.error;
  if (refusal.is_undefined()) {
    m_end_callbacks.push_back(callback);
  } else {
    stream.notify_later(kLateEnd, callback, {refusal});
  }
  return {};
}

Result<> Writable::end_classically(Value callback) {
  if (std::exchange(m_state.is_ending, true)) return {};
  TRY(finish_if_done(false));
  if (m_state.is_finished) {
    stream.notify_later(kLateEnd, callback);
  } else if (js::is_callable(callback)) {
    TRY(add_once_listener(vm, stream.object, "finish"_key, callback));
  }
  m_state.is_ended = true;
  is_enabled = false;
  return {};
}

bool Writable::can_finish() const {
  if (!m_state.is_ending || m_state.is_finished || m_state.is_writing || m_level.length > 0 || has_buffered())
    return false;
  const auto& life = stream.life;
  bool is_sound = !life.is_destroyed && !stream.has_error() && !life.has_emitted_error && !life.has_emitted_close;
  return life.is_constructed && (is_sound || stream.is_classic());
}

Result<> Writable::finish_if_done(bool defers) {
  if (!can_finish()) return {};
  if (!m_state.is_prefinished && !m_state.has_called_final) TRY(begin_final());
  if (m_counts.callbacks_due != 0) return {};
  if (!defers) return stream.is_classic() || can_finish() ? finish() : Result<>();
  ++m_counts.callbacks_due;
  stream.later(kFinish, [this] {
    --m_counts.callbacks_due;
    return can_finish() ? finish() : Result<>();
  });
  return {};
}

Result<> Writable::begin_final() {
  if (stream.is_destroyed() || !js::is_callable(TRY(stream.object->get(vm, "_final"_key)))) {
    m_state.is_prefinished = true;
    return stream.emit("prefinish"_key);
  }
  m_state.has_called_final = true;
  ++m_counts.callbacks_due;
  if (stream.is_classic()) {
    Value done = handler(vm, [this](Value failure) { return on_classic_final(failure); });
    stream.later(kFinal, [this, done] { return stream.call("_final"_key, {done}); });
    return {};
  }
  m_state.is_inside_sink = true;
  if (stream.call("_final"_key, {handler(vm, [this](Value failure) { return on_final(failure); })}).threw()) {
    TRY(on_final(vm.take_exception()));
  }
  m_state.is_inside_sink = false;
  return {};
}

Result<> Writable::on_final(Value failure) {
  if (std::exchange(m_state.has_final_answer, true) && (m_state.is_prefinished || !vm.has(differences::kLeanWrites))) {
    if (!vm.has(differences::kLeanWrites) && failure.is_nullish()) vm.refuse("calling final's callback twice");
    return stream.fail(failure.is_nullish() ? error_for(vm, kCalledBackTwice) : failure);
  }
  --m_counts.callbacks_due;
  if (js::to_boolean(vm, failure)) {
    TRY(call_end_callbacks({failure}));
    return stream.fail(failure, m_state.is_inside_sink);
  }
  if (!can_finish()) return {};
  m_state.is_prefinished = true;
  TRY(stream.emit("prefinish"_key));
  ++m_counts.callbacks_due;
  stream.later(kFinish, [this] {
    --m_counts.callbacks_due;
    return finish();
  });
  return {};
}

Result<> Writable::on_classic_final(Value failure) {
  --m_counts.callbacks_due;
  if (js::to_boolean(vm, failure)) TRY(stream.fail(failure));
  m_state.is_prefinished = true;
  TRY(stream.emit("prefinish"_key));
  return finish_if_done(false);
}

Result<> Writable::finish() {
  m_state.is_finished = true;
  if (!m_end_callbacks.empty()) {
    TRY(vm.has(differences::kLeanWrites) ? call_end_callbacks({Value::null()}) : call_end_callbacks({}));
  }
  TRY(stream.emit("finish"_key));
  return stream.destroy_if_done();
}

Result<> Writable::call_end_callbacks(std::initializer_list<Value> arguments) {
  for (Value callback : std::exchange(m_end_callbacks, {})) TRY(notify(vm, callback, arguments));
  return {};
}

}  // namespace tickorder::node::streams
