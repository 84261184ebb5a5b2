// The ticks that move a readable stream's data, and the modes that decide which of them are queued.

#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/stream/readable.h"
#include "model/node/modules/stream/writable.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kFlowRule = "data-flows-from-a-tick";
constexpr Origin kResume{JobKind::Tick, "the stream", kFlowRule, "starts the flow of data"};
constexpr Origin kAnnounce{JobKind::Tick, "the stream", kFlowRule, "offers what the stream has buffered"};
constexpr Origin kReadAhead{JobKind::Tick, "the stream", kFlowRule, "reads ahead to fill the stream's buffer"};
constexpr Origin kFirstRead{JobKind::Tick, "the stream", kFlowRule, "starts reading"};
constexpr Origin kReviewMode{JobKind::Tick, "the stream", kFlowRule, "decides whether the stream flows again"};
constexpr Origin kEnd{JobKind::Tick, "the stream", "stream-ends-in-ticks", "emits 'end', as all has been read"};
constexpr Origin kEndOtherSide{JobKind::Tick, "the stream", "stream-ends-in-ticks",
                               "ends the writable side too, as allowHalfOpen is false"};

}  // namespace

// Modes

void Readable::resume() {
  if (stream.is_destroyed() && vm.has(differences::kDestroyedIgnoresPause)) return;
  if (!is_flowing()) {
    mode = m_state.has_readable_listener ? Mode::Paused : Mode::Flowing;
    if (!std::exchange(m_state.has_resume_tick, true)) stream.later(kResume, [this] { return start_flowing(); });
  }
  m_state.was_resumed = true;
  m_state.was_paused = false;
}

Result<> Readable::pause() {
  if (stream.is_destroyed() && vm.has(differences::kDestroyedIgnoresPause)) return {};
  if (std::exchange(mode, Mode::Paused) != Mode::Paused) TRY(stream.emit("pause"_key));
  m_state.was_resumed = false;
  m_state.was_paused = true;
  return {};
}

bool Readable::is_paused() const {
  return mode == Mode::Paused || (m_state.was_paused && !vm.has(differences::kOldestReadable));
}

bool Readable::has_data_listener() const {
  bool has_one = listener_count(vm, stream.object, "data"_key) > 0;
  return has_one == m_state.has_data_listener || !vm.has(differences::kReadableKeepsFlags) ? has_one : !has_one;
}

Result<> Readable::on_listener_added(Key event) {
  if (event == "data"_key) {
    bool stays_listening = m_state.has_readable_listener && vm.has(differences::kReadableKeepsFlags);
    m_state.has_data_listener = true;
    m_state.has_readable_listener = stays_listening || listener_count(vm, stream.object, "readable"_key) > 0;
    return mode == Mode::Paused ? Result<>() : stream.call("resume"_key);
  }
  if (event != "readable"_key || m_state.has_emitted_end || m_state.has_readable_listener) return {};
  mode = Mode::Paused;
  m_state.has_readable_listener = m_state.owes_readable = true;
  m_state.has_announced = false;
  if (length() > 0 || std::exchange(m_state.has_unannounced_end, false)) announce_later();
  if (length() == 0 && !m_state.is_reading) read_later();
  return {};
}

void Readable::on_listener_removed(Key event) {
  if (event == "readable"_key) review_mode_later();
  if (event == "data"_key && listener_count(vm, stream.object, event) == 0) m_state.has_data_listener = false;
}

void Readable::review_mode_later() {
  stream.later(kReviewMode, [this] { return review_mode(); });
}

Result<> Readable::review_mode() {
  m_state.has_readable_listener = listener_count(vm, stream.object, "readable"_key) > 0;
  if (m_state.has_resume_tick && m_state.was_resumed) {
    mode = Mode::Flowing;
  } else if (has_data_listener()) {
    return stream.call("resume"_key);
  } else if (!m_state.has_readable_listener && !vm.has(differences::kOldestReadable)) {
    mode = Mode::Unstarted;
  }
  return {};
}

void Readable::on_constructed() {
  if (!m_state.owes_readable) return;
  m_queue.level.mark == 0 && vm.has(differences::kUnbufferedStreamStarts) ? read_later() : read_ahead_later();
}

// Flowing

Result<> Readable::start_flowing() {
  if (!m_state.is_reading) TRY(ask(0));
  m_state.has_resume_tick = false;
  TRY(stream.emit("resume"_key));
  TRY(flow());
  return is_flowing() && !m_state.is_reading ? ask(0) : Result<>();
}

Result<> Readable::flow() {
  if (can_relay() && m_queue.count() == 1 && !m_state.has_parked_chunk && has_data_listener() &&
      vm.has(differences::kFlowsWithoutTicks)) {
    TRY(relay());
  }
  while (is_flowing() && !TRY(js::invoke(vm, stream.object, "read"_key)).is_null()) vm.spend(1);
  return {};
}

bool Readable::can_relay() const {
  bool is_plain = !m_queue.level.counts_objects && !m_decoder && m_queue.level.mark > 0;
  bool is_idle = stream.life.is_constructed && !m_state.is_reading && !m_state.is_inside_read;
  return is_flowing() && is_plain && is_idle && !m_state.is_ended && !m_state.was_paused && !is_broken();
}

/// Node 26's short cut: while `_read` answers at once with one Buffer, it is parked and the one before is emitted.
Result<> Readable::relay() {
  for (m_state.has_parked_chunk = true; m_state.has_parked_chunk && can_relay();) {
    Value chunk = m_queue.take_first();
    m_state.has_parked_chunk = false;
    m_state.is_reading = m_state.is_inside_read = m_state.may_park = true;
    bool threw = stream.call("_read"_key, {Value::number(m_queue.level.mark)}).threw();
    m_state.is_inside_read = m_state.may_park = false;
    if (threw) {
      TRY(stream.fail(vm.take_exception()));
      break;
    }
    if (!stream.life.has_emitted_error && !stream.life.has_emitted_close) TRY(emit_data(chunk));
  }
  stop_relaying();
  return {};
}

Result<bool> Readable::park(Value chunk, Value encoding) {
  if (m_state.may_park && !m_state.has_parked_chunk && encoding.is_nullish() && is_buffer(chunk) &&
      !is_nothing(chunk)) {
    m_queue.add(vm, chunk);
    m_state.has_parked_chunk = true;
    m_state.is_reading = false;
    return true;
  }
  bool repeats_first = m_state.may_park && m_state.has_parked_chunk;
  stop_relaying();
  if (repeats_first) TRY(push(m_queue.take_first(), {}));
  return false;
}

// 'readable', reading ahead and 'end'

void Readable::announce_later() {
  m_state.owes_readable = false;
  if (!std::exchange(m_state.has_announced, true)) stream.later(kAnnounce, [this] { return announce(); });
}

Result<> Readable::announce() {
  if (!is_broken() && (length() > 0 || m_state.is_ended)) {
    TRY(stream.emit("readable"_key));
    m_state.has_announced = false;
  }
  update_owed_readable(!is_flowing() && !m_state.is_ended && length() <= m_queue.level.mark);
  return flow();
}

void Readable::update_owed_readable(bool owes) {
  m_state.owes_readable = owes || (m_state.owes_readable && vm.has(differences::kReadableKeepsFlags));
}

void Readable::read_later() {
  stream.later(kFirstRead, [this] { return ask(0); });
}

void Readable::read_ahead_later() {
  if (m_state.has_read_ahead_tick || !stream.life.is_constructed) return;
  if (m_state.is_reading && vm.has(differences::kReadAheadWaitsForRead)) return;
  m_state.has_read_ahead_tick = true;
  stream.later(kReadAhead, [this]() -> Result<> {
    auto is_hungry = [&] { return m_queue.level.is_below_mark() || (is_flowing() && length() == 0); };
    for (double before = -1; before != length() && !m_state.is_reading && !m_state.is_ended && is_hungry();) {
      before = length();
      TRY(ask(0));
    }
    m_state.has_read_ahead_tick = false;
    return {};
  });
}

void Readable::end_later() {
  if (m_state.has_emitted_end) return;
  if (std::exchange(m_state.has_end_tick, true) && vm.has(differences::kQuietEnd)) return;
  stream.later(kEnd, [this] { return emit_end(); });
}

Result<> Readable::emit_end() {
  m_state.has_end_tick = false;
  if (m_state.has_emitted_end || length() > 0 || stream.has_error() || stream.life.has_emitted_close) return {};
  m_state.has_emitted_end = true;
  if (stream.is_classic()) is_enabled = false;
  TRY(stream.emit("end"_key));
  Writable* other_side = stream.writable;
  bool ends_both = other_side && !stream.is_classic() && other_side->is_open() &&
                   TRY(stream.object->get(vm, "allowHalfOpen"_key)) == Value::boolean(false);
  if (!ends_both) return stream.destroy_if_done();
  stream.later(kEndOtherSide,
               [other_side] { return other_side->is_open() ? other_side->stream.call("end"_key) : Result<>(); });
  return {};
}

}  // namespace tickorder::node::streams
