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

// The standard library

inline constexpr Difference kUnstableSort{only(Node10), "standard-library", "sort compares its items in another order"};
inline constexpr Difference kShortSortSkipsRuns{since(Node26), "standard-library",
                                                "sort makes other comparisons in an array of under 8 items"};
inline constexpr Difference kPowersort{only(Browser), "standard-library",
                                       "sort makes other comparisons in a longer array"};
inline constexpr Difference kLibraryPow{between(Node24, Node26), "standard-library",
                                        "powers are rounded as the C library rounds them"};
inline constexpr Difference kPowMultiplies{only(Node10), "standard-library",
                                           "whole powers are found by repeated multiplication"};
inline constexpr Difference kLongerStrings{up_to(Node12), "standard-library", "a string may have 2^30 characters"};
inline constexpr Difference kWeakSymbols{since(Node18), "standard-library", "a symbol may be held weakly"};
inline constexpr Difference kIteratorClass{since(Node22), "standard-library",
                                           "built-in iterators are of the class Iterator"};
inline constexpr Difference kBadArgumentClosesIterator{since(Node24), "standard-library",
                                                       "a bad argument to an iterator helper closes the iterator"};
inline constexpr Difference kWellFormedJson{since(Node12), "standard-library",
                                            "JSON.stringify escapes lone surrogates and describes a circle"};
inline constexpr Difference kReviverSeesSource{since(Node22), "standard-library", "a reviver is given the source text"};
inline constexpr Difference kMatchAllTakesAnyRegExp{up_to(Node12), "standard-library", "matchAll needs no g flag"};
inline constexpr Difference kRegExpIndices{since(Node18), "standard-library", "regular expressions have the d flag"};
inline constexpr Difference kRegExpSets{since(Node20), "standard-library",
                                        "regular expressions have the v flag, and their errors show the flags"};
inline constexpr Difference kRegExpModifiers{since(Node24), "standard-library",
                                             "regular expressions may have modifiers and repeat a group's name"};
inline constexpr Difference kJsonErrorsExplain{since(Node20), "error-wording", "JSON.parse says what it expected"};
inline constexpr Difference kJsonErrorsGiveLines{since(Node22), "error-wording",
                                                 "JSON.parse gives the line of an error"};
inline constexpr Difference kSortNamesComparator{since(Node22), "error-wording", "sort names a bad comparator"};
inline constexpr Difference kRepeatNamesCount{since(Node20), "error-wording", "repeat names a bad count"};
inline constexpr Difference kUnnamedExponent{between(Node20, Node24), "error-wording",
                                             "a negative BigInt exponent is called undefined"};
inline constexpr Difference kOutOfBoundsWording{since(Node26), "error-wording",
                                                "a buffer is called \"detached or out-of-bounds\""};

// Objects and errors

inline constexpr Difference kErrorCause{since(Node18), "standard-library", "an error may have a cause"};
inline constexpr Difference kStackIsAccessor{since(Node22), "standard-library", "an error's stack is an accessor"};
inline constexpr Difference kErrorsNameTypes{since(Node22), "error-wording", "a bad callback is named by its type"};
inline constexpr Difference kNamesObjectPrototype{since(Node20), "error-wording", "errors name Object.prototype"};

// The loop

// Modules and entry points

// Files and the thread pool

// Events, streams and sockets

}  // namespace tickorder::differences
