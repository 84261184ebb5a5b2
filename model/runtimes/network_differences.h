#pragma once

#include "model/runtimes/runtime.h"

/// The part of differences.h that concerns sockets, HTTP and web streams.
namespace tickorder::differences {

using enum Runtime;

// libuv

inline constexpr Difference kShutdownIsPending{since(Node18), "pending-phase",
                                               "a socket's end() takes effect in the pending phase, not in poll"};
inline constexpr Difference kAcceptsOnePerPoll{since(Node20), "sockets-are-polled",
                                               "a server accepts one connection in each poll, not all that wait"};
inline constexpr Difference kEndWaitsForNextPoll{since(Node24), "sockets-are-polled",
                                                 "a socket's last data and its end never come in the same poll"};
inline constexpr Difference kStartUpWakesPoll{
    only(Node12), "sockets-are-polled",
    "start-up may leave the thread pool's descriptor ready, and so ahead of any socket"};

// net

inline constexpr Difference kOldestSockets{only(Node10), "close-phase",
                                           "a socket that was never connected emits no 'close'"};
inline constexpr Difference kErrnoIsText{up_to(Node12), "error-wording", "a socket error's errno is its code"};
inline constexpr Difference kSocketsReportAttempts{since(Node20), "api-availability",
                                                   "a socket emits 'connectionAttempt'"};
inline constexpr Difference kCloseCancelsListen{since(Node20), "listening-takes-ticks",
                                                "closing a server cancels a listen that is still looking its host up"};
inline constexpr Difference kUnconnectedSocketFinishes{since(Node22), "pending-phase",
                                                       "a socket that is not connecting can finish"};

// HTTP

inline constexpr Difference kOldestHttp{
    only(Node10), "http-messages",
    "a finished response emits no 'close', and a write made before a request has its socket returns false"};
inline constexpr Difference kHttpSendsAtOnce{since(Node18), "small-writes-wait",
                                             "HTTP sockets turn Nagle's algorithm off"};
inline constexpr Difference kServerLimitsRequestTime{since(Node18), "http-keep-alive",
                                                     "a server times out slow requests, and not idle sockets"};
inline constexpr Difference kHttpKeepsAlive{
    since(Node20), "http-keep-alive", "requests keep their connections, and closing a server closes its idle ones"};
inline constexpr Difference kFreshConnectionIsIdle{
    since(Node26), "http-keep-alive", "closing a server also closes a connection whose first request has not arrived"};
inline constexpr Difference kHeadIsWrittenOnce{since(Node20), "http-messages", "a second writeHead always throws"};
inline constexpr Difference kDestroyedMessageIsQuiet{since(Node20), "http-messages",
                                                     "a destroyed HTTP message reports no write after its end"};
inline constexpr Difference kAgentWatchesIdleSockets{
    since(Node22), "http-keep-alive", "an agent destroys an idle socket as soon as its server closes it"};
inline constexpr Difference kRequestStopsWithSocket{since(Node22), "http-messages",
                                                    "a request's body is not read once its socket is destroyed"};
inline constexpr Difference kHttpJoinsChunks{since(Node24), "http-messages",
                                             "writes made in one tick are sent as one chunk"};
inline constexpr Difference kParserJoinsChunks{since(Node26), "http-messages",
                                               "chunks that are read together are delivered as one"};
inline constexpr Difference kHttpEndCallsBackFirst{
    since(Node24), "http-messages",
    "the callback of an HTTP message's end() runs before 'finish', which a failure skips"};
inline constexpr Difference kHttpClosesSooner{
    since(Node24), "http-messages",
    "a received HTTP message closes one tick after its end, and a request owns its socket from the start"};

// Web streams

inline constexpr Difference kLeanWebStreams{since(Node24), "streams-and-iterators",
                                            "each step of a web stream takes one turn"};

}  // namespace tickorder::differences
