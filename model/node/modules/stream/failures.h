#pragma once

#include "model/node/modules/stream/support.h"

/// The errors that streams raise.
namespace tickorder::node::streams {

struct Failure {
  std::string_view code;
  std::string_view message;
  bool is_type_error = false;
};

inline constexpr Failure kPushAfterEnd{"ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"};
inline constexpr Failure kUnshiftAfterEnd{"ERR_STREAM_UNSHIFT_AFTER_END_EVENT", "stream.unshift() after end event"};
inline constexpr Failure kWriteAfterEnd{"ERR_STREAM_WRITE_AFTER_END", "write after end"};
inline constexpr Failure kEndAfterFinish{"ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished"};
inline constexpr Failure kNullChunk{"ERR_STREAM_NULL_VALUES", "May not write null values to stream", true};
inline constexpr Failure kCalledBackTwice{"ERR_MULTIPLE_CALLBACK", "Callback called multiple times"};
inline constexpr Failure kPrematureClose{"ERR_STREAM_PREMATURE_CLOSE", "Premature close"};
inline constexpr Failure kCannotPipe{"ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable"};
inline constexpr Failure kPipeToDestroyed{"ERR_STREAM_UNABLE_TO_PIPE", "Cannot pipe to a closed or destroyed stream"};
inline constexpr Failure kTooFewStreams{"ERR_MISSING_ARGS", "The \"streams\" argument must be specified", true};

Value error_for(Vm& vm, const Failure& failure);
/// "Cannot call `method` after a stream was destroyed".
Value destroyed_error(Vm& vm, std::string_view method);
/// `method` is as in "_read()".
Value unimplemented_error(Vm& vm, std::string_view method);
/// For a chunk that is neither text nor bytes, outside object mode.
Value bad_chunk_error(Vm& vm, Value chunk, bool is_write);

Result<bool> has_code(Vm& vm, Value error, const Failure& failure);
Result<bool> is_abort_error(Vm& vm, Value error);
/// The one error that these stand for. Node would join two different ones in an AggregateError, which is refused.
Value either_error(Vm& vm, Value first, Value second);

}  // namespace tickorder::node::streams
