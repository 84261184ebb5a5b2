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
inline constexpr Difference kGeneratorEndAwaits{only(Node10), "async-generator-turns",
                                                "reaching the end of an async generator takes a turn"};
inline constexpr Difference kRejectionClosesSyncIterator{since(Node24), "for-await-turns",
                                                         "a rejected item closes the iterator of a for await"};

// Syntax, messages and printing

inline constexpr Difference kOldErrorMessages{up_to(Node12), "error-wording",
                                              "errors say \"Cannot read property 'x' of undefined\""};
inline constexpr Difference kOldestErrorMessages{only(Node10), "error-wording",
                                                 "an uninitialised variable is said not to be defined"};
inline constexpr Difference kSpreadNamesIterator{since(Node20), "error-wording",
                                                 "the error for a bad spread argument names Symbol.iterator"};

// The loop

// Modules and entry points

// Files and the thread pool

// Events, streams and sockets

}  // namespace tickorder::differences
