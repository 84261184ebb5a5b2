#include "model/node/modules/stream/file_link.h"

#include <fmt/core.h>

#include "model/js/unknown.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/events.h"
#include "model/node/modules/fs/forms.h"
#include "model/node/modules/fs/plans.h"
#include "model/node/modules/stream/failures.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using loop::JobKind;
using loop::Origin;

constexpr std::string_view kRule = "io-completes-in-poll";
constexpr Origin kOpen{JobKind::Callback, "the stream's open", kRule};
constexpr Origin kRead{JobKind::Callback, "the stream's read", kRule};
constexpr Origin kWrite{JobKind::Callback, "the stream's write", kRule};
constexpr Origin kClose{JobKind::Callback, "the stream's close", kRule};

/// The least that a read must ask for, for a file of unknown size to be taken to fit.
constexpr double kRoomyRead = 16 * 1024;
/// Classic streams read into a shared pool, whose state decides the size of any chunk between these two.
constexpr double kSmallestPooledRead = 128;
constexpr double kLargestSafePooledFile = 16 * 1024;

Key request_done_event() { return loop::internal_symbol(u"kIoDone"); }

/// An Operation::Plan that takes a descriptor, a size and a position, and gives a Buffer.
Result<> read_chunk(Vm& vm, Operation& operation, const Call& call) {
  OpenFile* open = operation.use_descriptor(vm, call[0]);
  if (!open->file) return operation.fail(kIsDirectory, "read");
  if (!open->reads) return operation.fail(kBadDescriptor, "read");
  Bytes contents = operation.read(vm, open->file);
  double wanted = call[1].as_number();
  if (!contents.is_known()) {
    if (wanted < kRoomyRead || call[2].is_number()) {
      vm.refuse("reading part of " + js::name_of_unknown(vm, contents.unknown),
                "give the file's contents with --file PATH=TEXT");
    }
    loop::Run::of(vm).add_assumption(
        fmt::format("{} is not empty, and fits in one chunk of a stream", open->file->name));
    bool is_at_end = std::exchange(open->position, SIZE_MAX) == SIZE_MAX;
    return operation.succeed({TRY(make_buffer(vm, is_at_end ? Bytes() : contents))});
  }
  auto size = static_cast<double>(contents.known.size());
  bool is_pooled = wanted >= kSmallestPooledRead && size > std::min(wanted, kLargestSafePooledFile);
  if (is_pooled && vm.has(differences::kClassicStreams))
    vm.refuse("streaming a file in several large chunks on this runtime");
  auto start = static_cast<size_t>(
      std::min(call[2].is_number() ? call[2].as_number() : static_cast<double>(open->position), size));
  std::string part = contents.known.substr(start, static_cast<size_t>(wanted));
  if (!call[2].is_number()) open->position = start + part.size();
  return operation.succeed({TRY(make_buffer(vm, {part}))});
}

/// An Operation::Plan that takes a descriptor, a Buffer and a position.
Result<> write_chunk(Vm& vm, Operation& operation, const Call& call) {
  if (bytes_of(call[1])->size() == Value::integer(0)) return operation.succeed({Value::integer(0)});
  std::array arguments{call[0], call[1], Value(), Value(), call[2]};
  return plans::write(vm, operation, {.arguments = js::Arguments(arguments).first(call[2].is_number() ? 5 : 2)});
}

}  // namespace

FileLink& FileLink::of(Vm& vm, const Call& call) {
  auto* link = dynamic_cast<FileLink*>(Stream::of(vm, call).extension);
  if (!link) vm.refuse("a method of a file stream used on another kind of stream");
  return *link;
}

template <class Done>
Result<> FileLink::request(const Origin& origin, Operation::Plan plan, js::Values arguments, const Done& done) {
  arguments.push_back(handler(vm(), [done](const Call& call) { return done(call[0], call[1]); }));
  return discard(run_with_callback(vm(), {.arguments = arguments}, plan, origin));
}

template <class Body>
Result<> FileLink::once_open(const Body& body) {
  return add_once_listener(vm(), m_stream.object, "open"_key, handler(vm(), body));
}

Result<> FileLink::open(Value constructed) {
  return request(
      kOpen, plans::open, {m_settings.path, m_settings.flags},
      [this, constructed](Value failure, Value descriptor) { return on_opened(constructed, failure, descriptor); });
}

Result<> FileLink::on_opened(Value constructed, Value failure, Value descriptor) {
  if (!failure.is_null())
    return m_stream.is_classic() ? fail_classically(failure) : notify(vm(), constructed, {failure});
  m_descriptor = descriptor;
  TRY(notify(vm(), constructed));
  TRY(m_stream.emit("open"_key, {descriptor}));
  TRY(m_stream.emit("ready"_key));
  return m_stream.readable && m_stream.is_classic() ? m_stream.call("read"_key) : Result<>();
}

Result<> FileLink::fail_classically(Value failure) {
  if (m_settings.closes_itself) TRY(m_stream.call("destroy"_key));
  return m_stream.emit("error"_key, {failure});
}

Result<> FileLink::count(Value bytes) {
  m_bytes_moved = TRY(js::apply(vm(), js::Operator::Add, m_bytes_moved, bytes));
  if (m_settings.position.is_number())
    m_settings.position = TRY(js::apply(vm(), js::Operator::Add, m_settings.position, bytes));
  if (bytes.is_number()) m_settings.allowance -= bytes.as_number();
  return {};
}

Result<> FileLink::read(double wanted) {
  if (is_pending()) return once_open([this, wanted] { return read(wanted); });
  if (m_stream.is_destroyed()) return {};
  if (wanted == 0) vm().refuse("a file stream whose highWaterMark is 0");
  if (m_settings.allowance <= 0) return m_stream.call("push"_key, {Value::null()});
  m_is_busy = true;
  return request(kRead, read_chunk,
                 {m_descriptor, Value::number(std::min(wanted, m_settings.allowance)), m_settings.position},
                 [this](Value failure, Value buffer) { return on_read(failure, buffer); });
}

Result<> FileLink::on_read(Value failure, Value buffer) {
  m_is_busy = false;
  if (m_stream.is_destroyed()) return m_stream.emit(request_done_event(), {failure});
  if (!failure.is_null()) return m_stream.is_classic() ? fail_classically(failure) : m_stream.fail(failure);
  Value size = bytes_of(buffer)->size();
  TRY(count(size));
  return m_stream.call("push"_key, {size == Value::integer(0) ? Value::null() : buffer});
}

Result<> FileLink::write(Value buffer, Value callback, bool is_several) {
  if (is_pending())
    return once_open([this, buffer, callback, is_several] { return write(buffer, callback, is_several); });
  if (m_stream.is_destroyed()) return notify(vm(), callback, {destroyed_error(vm(), "write")});
  m_is_busy = true;
  return request(kWrite, write_chunk, {m_descriptor, buffer, m_settings.position},
                 [this, callback, is_several](Value failure, Value bytes) {
                   return on_written(failure, bytes, callback, is_several);
                 });
}

Result<> FileLink::on_written(Value failure, Value bytes, Value callback, bool is_several) {
  m_is_busy = false;
  if (m_stream.is_destroyed()) {
    if (failure.is_null() && !m_stream.is_classic()) failure = destroyed_error(vm(), is_several ? "writev" : "write");
    TRY(notify(vm(), callback, {failure}));
    return m_stream.emit(request_done_event(), {failure});
  }
  if (failure.is_null()) TRY(count(bytes));
  return notify(vm(), callback, {failure});
}

Result<> FileLink::finish(Value callback) {
  if (is_pending() && !vm().has(differences::kOldestFileStreams))
    return once_open([this, callback] { return finish(callback); });
  if (m_settings.closes_itself) TRY(m_stream.call("destroy"_key));
  return notify(vm(), callback);
}

Result<> FileLink::destroy(Value reason, Value callback) {
  if (is_pending()) {
    if (!m_stream.is_classic()) return notify(vm(), callback, {reason});
    return once_open([this, reason, callback] { return close(reason, callback); });
  }
  if (!m_is_busy) return close(reason, callback);
  if (vm().has(differences::kOldestFileStreams))
    vm().refuse("destroying a file stream during a request on this runtime");
  return add_once_listener(vm(), m_stream.object, request_done_event(),
                           handler(vm(), [this, reason, callback](Value failure) {
                             return close(reason.is_null() ? failure : reason, callback);
                           }));
}

Result<> FileLink::close(Value reason, Value callback) {
  return request(kClose, plans::close, {std::exchange(m_descriptor, Value::null())},
                 [this, reason, callback](Value, Value) -> Result<> {
                   TRY(notify(vm(), callback, {reason}));
                   if (!m_stream.is_classic()) return {};
                   m_stream.life.is_closed = true;
                   return reason.is_null() && !m_stream.life.emits_close ? m_stream.emit("close"_key) : Result<>();
                 });
}

void FileLink::trace(js::Tracer& tracer) const {
  tracer.visit(&m_stream);
  for (Value value : {m_settings.path, m_settings.flags, m_settings.position, m_descriptor, m_bytes_moved})
    tracer.visit(value);
  trace_plain(tracer, m_settings.allowance);
  trace_plain(tracer, std::array{m_settings.closes_itself, m_is_busy});
}

}  // namespace tickorder::node::streams
