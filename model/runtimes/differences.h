#pragma once

#include "model/runtimes/runtime.h"

/// Every way in which the runtimes differ, apart from the names they define. No other file tests a version.
namespace tickorder::differences {

using enum Runtime;

// Promises and async functions

inline constexpr Difference kAwaitWrapsPromises{only(Node10), "await-takes-one-turn",
                                                "await wraps a promise in another, which takes three turns"};
inline constexpr Difference kYieldStarAwaitsValues{up_to(Node18), "async-generator-turns",
                                                   "yield* awaits each value once more"};
inline constexpr Difference kRejectionClosesSyncIterator{since(Node24), "for-await-turns",
                                                         "a rejected item closes the iterator of a for await"};

// Syntax, messages and printing

// The loop

// Modules and entry points

// Files and the thread pool

// Events, streams and sockets

}  // namespace tickorder::differences
