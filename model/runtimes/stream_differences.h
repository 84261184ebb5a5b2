#pragma once

#include "model/runtimes/runtime.h"

/// The part of differences.h that concerns streams, sockets and HTTP.
namespace tickorder::differences {

using enum Runtime;

// Any stream

inline constexpr Difference kClassicStreams{
    up_to(Node12), "stream-ends-in-ticks",
    "a stream emits 'finish' and 'error' synchronously, and does not destroy itself when it is done"};
inline constexpr Difference kLargeHighWaterMark{since(Node22), "backpressure", "a stream buffers 64 KiB, not 16 KiB"};
inline constexpr Difference kStreamsPresetEvents{since(Node20), "api-availability",
                                                 "a stream lists its usual events first"};
inline constexpr Difference kStreamsTakeAnyView{since(Node20), "error-wording",
                                                "a chunk may be any typed array or a DataView"};

// Readable

inline constexpr Difference kOldestReadable{
    only(Node10), "data-flows-from-a-tick",
    "a flowing stream emits 'data' even with no listener, and reads on after it is destroyed"};
inline constexpr Difference kReadableKeepsFlags{
    since(Node20), "data-flows-from-a-tick",
    "a stream that owes a 'readable' event goes on owing it, and removeAllListeners does not stop its data"};
inline constexpr Difference kReadAheadWaitsForRead{since(Node22), "data-flows-from-a-tick",
                                                   "no tick reads ahead while a read is under way"};
inline constexpr Difference kQuietEnd{
    since(Node24), "data-flows-from-a-tick",
    "push(null) queues no tick while nobody is reading, and one tick at a time waits to emit 'end'"};
inline constexpr Difference kSetEncodingFlushes{since(Node24), "data-flows-from-a-tick",
                                                "setEncoding on an ended stream keeps a broken last character"};
inline constexpr Difference kMiscutsText{only(Node20), "data-flows-from-a-tick",
                                         "read(n) can cut decoded text in the wrong place"};
inline constexpr Difference kReadsOneChunk{since(Node26), "data-flows-from-a-tick",
                                           "read() gives one Buffer at a time, and not all that is buffered"};
inline constexpr Difference kFlowsWithoutTicks{since(Node26), "data-flows-from-a-tick",
                                               "Buffers that read() pushes at once flow with no tick to read ahead"};
inline constexpr Difference kDestroyedIgnoresPause{since(Node26), "data-flows-from-a-tick",
                                                   "pause and resume do nothing to a destroyed stream"};
inline constexpr Difference kUnbufferedStreamStarts{since(Node26), "data-flows-from-a-tick",
                                                    "a stream with no buffer reads once it is constructed"};
inline constexpr Difference kPipeCatches{since(Node24), "backpressure",
                                         "a throw from a piped write destroys the destination"};
inline constexpr Difference kUnpipeAlwaysReleases{since(Node26), "backpressure",
                                                  "unpipe releases a source that waits for 'drain'"};

// Iterators

inline constexpr Difference kOldestFrom{
    only(Node10), "streams-and-iterators",
    "Readable.from buffers 16 items, splits a string and never closes its iterator"};
inline constexpr Difference kFromAwaitsAsyncValues{up_to(Node18), "streams-and-iterators",
                                                   "Readable.from awaits a promise that an async iterator gives"};
inline constexpr Difference kFromKeepsDestroy{since(Node24), "streams-and-iterators",
                                              "Readable.from calls its destroy option"};
inline constexpr Difference kStreamIteratorIsGenerator{
    up_to(Node22), "streams-and-iterators",
    "a stream's iterator is an async generator, so each chunk takes a turn more"};
inline constexpr Difference kIteratorResultStartsWithDone{only(Node24), "streams-and-iterators",
                                                          "a stream's iterator lists done before value"};

// Writable and Transform

inline constexpr Difference kOldestWritable{only(Node10), "write-calls-back-later",
                                            "each write has a tick of its own, and 'drain' can follow end()"};
inline constexpr Difference kLeanWrites{
    since(Node20), "write-calls-back-later",
    "a write with no callback queues no tick, 'finish' has a tick of its own, and a callback is given null"};
inline constexpr Difference kFullAfterWrite{since(Node20), "backpressure",
                                            "write() measures the buffer after a synchronous sink has emptied it"};
inline constexpr Difference kDuplexFailsItsWrites{since(Node20), "write-calls-back-later",
                                                  "destroying a Duplex calls back for its buffered writes"};
inline constexpr Difference kEndedTransformDefers{since(Node20), "write-calls-back-later",
                                                  "a Transform that has pushed null calls back in a tick"};

// finished and pipeline

inline constexpr Difference kOldestPipeline{only(Node10), "pipeline-waits-for-all",
                                            "pipeline needs no callback, and destroys its streams without the error"};
inline constexpr Difference kFinishedAwaitsCallbacks{since(Node20), "pipeline-waits-for-all",
                                                     "finished waits for the callbacks of a stream's last writes"};
inline constexpr Difference kFinishedDecidesAtOnce{
    since(Node24), "pipeline-waits-for-all",
    "finished on a stream that is already over decides its result at the call"};
inline constexpr Difference kPipelineAbortHasCause{since(Node20), "pipeline-waits-for-all",
                                                   "an aborted pipeline's error has a cause"};
inline constexpr Difference kPipelineOutwaitsErrors{since(Node22), "pipeline-waits-for-all",
                                                    "a pipeline that fails still waits for each of its streams"};
inline constexpr Difference kPipelineChecksStreams{
    since(Node24), "pipeline-waits-for-all",
    "pipeline throws for a destroyed destination, and prefers any error to an AbortError"};
inline constexpr Difference kPipelineDrainsItsOutlet{
    since(Node22), "pipeline-waits-for-all", "the promise form of pipeline discards what a last generator yields"};

// File streams

inline constexpr Difference kOldestFileStreams{only(Node10), "file-streams",
                                               "a file stream closes its file without waiting for a request in flight"};

}  // namespace tickorder::differences
