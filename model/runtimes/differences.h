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
inline constexpr Difference kDevToolsConsole{only(Browser), "printing", "the console is that of DevTools"};
inline constexpr Difference kOldestPrinting{only(Node10), "printing", "values print in an older and denser style"};
inline constexpr Difference kPlainLabels{up_to(Node12), "printing",
                                         "printing leaves out sizes, reference marks and \"(anonymous)\""};
inline constexpr Difference kHidesCauses{up_to(Node12), "printing", "a printed error leaves out its cause"};
inline constexpr Difference kPrintsRawControls{up_to(Node12), "printing", "fewer characters of a string are escaped"};
inline constexpr Difference kPrintsWholeCollections{up_to(Node18), "printing", "a long Map or Set prints in full"};
inline constexpr Difference kCentresTables{up_to(Node18), "printing", "console.table centres its cells"};
inline constexpr Difference kAssertJoinsMessage{up_to(Node20), "printing", "console.assert makes its message a string"};
inline constexpr Difference kPrintsInheritedCause{up_to(Node20), "printing", "an inherited cause prints as an own one"};
inline constexpr Difference kPlainByteLength{up_to(Node20), "printing", "byteLength prints without brackets"};
inline constexpr Difference kHidesTagInName{only(Node22), "printing", "a tag that is part of the class name is hidden"};
inline constexpr Difference kBracketsSymbolKeys{up_to(Node22), "printing", "a symbol key prints between brackets"};
inline constexpr Difference kPrintsSuppressed{since(Node24), "printing", "an error prints the one that it suppressed"};
inline constexpr Difference kJoinsTallEntries{only(Node12), "printing",
                                              "a short object keeps a tall entry beside its brackets"};
inline constexpr Difference kFormatIgnoresToPrimitive{up_to(Node18), "printing",
                                                      "%s does not look for Symbol.toPrimitive"};
inline constexpr Difference kRegExpKeepsLineEnds{only(Node10), "printing",
                                                 "a line end in a regular expression is not escaped"};
inline constexpr Difference kGlobalsPrintAlike{between(Node22, Node26), "printing",
                                               "the global object prints atob and btoa as functions"};
inline constexpr Difference kNavigatorPrecedesCrypto{only(Node22), "printing",
                                                     "the global object lists navigator before crypto"};
inline constexpr Difference kPrintsPlainBeforeCallable{
    up_to(Node18), "printing", "a function whose constructor is Object prints as a plain object"};
inline constexpr Difference kMarksProxies{since(Node26), "printing", "a proxy prints inside Proxy(…)"};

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
inline constexpr Difference kFunctionsOwnCaller{between(Node10, Node24), "standard-library",
                                                "a sloppy function has its own `arguments` and `caller`"};
inline constexpr Difference kClassNameComesLast{between(Node10, Node12), "standard-library",
                                                "a class's `name` is the last of its keys"};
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

inline constexpr Difference kDrainsBetweenCallbacks{
    since(Node12), "drain-between-callbacks",
    "ticks and microtasks run between two timers, and between two immediates"};
inline constexpr Difference kLoopStartsLate{up_to(Node20), "timeout-vs-immediate", "the loop takes longer to start"};
inline constexpr Difference kLoopStartsVeryLate{only(Node18), "timeout-vs-immediate",
                                                "the loop takes about a millisecond to start"};
inline constexpr Difference kFsPromisesLoadLate{since(Node20), "timeout-vs-immediate",
                                                "the first use of fs.promises takes a millisecond"};
inline constexpr Difference kWritesShareTick{since(Node12), "ticks-before-promises",
                                             "writes in a row with the same callback share one tick"};
inline constexpr Difference kWriteCallbackGetsNull{since(Node20), "ticks-before-promises",
                                                   "a write's callback is given null"};
inline constexpr Difference kTimerListsAreHandles{
    only(Node10), "timer-lists",
    "each list of timers, and each unref'd timer, is a libuv timer that reads the clock for itself"};
inline constexpr Difference kKeepsFractionalDelays{only(Node10), "timer-lists",
                                                   "a fractional delay has a list of its own"};
inline constexpr Difference kThrowEndsInterval{only(Node10), "interval-rearms", "an interval stops once it throws"};
inline constexpr Difference kTimersEndIteration{
    since(Node20), "timers-first-or-last",
    "timers run at the end of an iteration, before the loop asks whether it is alive"};
inline constexpr Difference kTimersPhaseRepeats{
    up_to(Node20), "timeout-vs-immediate",
    "a timer that falls due in the drain after the last timer runs before the check phase"};
inline constexpr Difference kPendingFollowsPoll{since(Node18), "io-completes-in-poll",
                                                "pending callbacks run again right after poll"};
inline constexpr Difference kCheckOpensWithDrain{between(Node12, Node24), "handled-throw-skips-drain",
                                                 "the check phase opens with a drain"};
inline constexpr Difference kThrowStartsNextImmediates{
    since(Node12), "handled-throw-skips-drain",
    "when the last immediate throws, those queued meanwhile run in the same check phase"};
inline constexpr Difference kScriptThrowSkipsDrain{only(Node10), "handled-throw-skips-drain",
                                                   "no drain follows a script that threw"};
inline constexpr Difference kClearImmediateTakesAnything{
    up_to(Node22), "check-follows-poll", "clearImmediate also takes a timeout, and corrupts the count of immediates"};
inline constexpr Difference kWarnsOfOddDelays{since(Node24), "process-warning",
                                              "a negative or NaN delay prints a warning"};
inline constexpr Difference kUnhandledRejectionIsFatal{since(Node18), "unhandled-rejection",
                                                       "an unhandled rejection ends the process"};
inline constexpr Difference kReportsWholeRejectionBatch{
    since(Node20), "unhandled-rejection",
    "a rejection is reported even if the listener for an earlier one has just handled it"};
inline constexpr Difference kUncaughtHasOrigin{since(Node12), "uncaught-exception",
                                               "'uncaughtException' has a second argument, and a monitor event"};
inline constexpr Difference kWarningsSuggestTracing{since(Node18), "process-warning",
                                                    "the first warning mentions --trace-warnings"};
inline constexpr Difference kTimersHaveContextFrame{since(Node22), "api-availability",
                                                    "a Timeout prints its async context"};
inline constexpr Difference kClearingDropsCallback{since(Node26), "api-availability",
                                                   "a cleared Timeout prints its callback as undefined"};
inline constexpr Difference kKeepsPerformanceEntries{since(Node20), "api-availability",
                                                     "marks and measures have the standard's classes"};
inline constexpr Difference kExitCodeIsChecked{since(Node20), "exit-events", "an exit code must be an integer"};

// Modules and entry points

inline constexpr Difference kHasModules{since(Node12), "module-entry", "an .mjs file is an ES module"};
inline constexpr Difference kDetectsModules{since(Node20), "module-entry",
                                            "a .js file with module syntax runs as a module"};
inline constexpr Difference kLoadsModuleInPoll{up_to(Node20), "module-entry",
                                               "a module's body runs inside the poll phase"};
inline constexpr Difference kRunsModuleSynchronously{
    only(Node26), "module-entry",
    "a module without top-level await runs synchronously, so its ticks precede its promises"};
inline constexpr Difference kModuleThrowTakesThreeTurns{
    since(Node18), "module-entry", "an error from a module's body takes a third turn to be reported"};
inline constexpr Difference kModuleThrowTakesFourTurns{
    since(Node22), "module-entry", "an error from a module's body takes a fourth turn to be reported"};
inline constexpr Difference kReportsUnsettledAwait{since(Node22), "module-entry",
                                                   "an unsettled top-level await is reported, and 'exit' gets code 13"};
/// The turn on which a handler on `import()` of a built-in module runs: the first time, and once it is loaded.
struct ImportTurns {
  Difference difference;
  int first;
  int again;
};
inline constexpr ImportTurns kImportTurns[] = {
    {{only(Node26), "module-entry", "import() takes 6 turns"}, 6, 6},
    {{only(Node24), "module-entry", "import() takes 11 turns, or 8 for a loaded module"}, 11, 8},
    {{only(Node22), "module-entry", "import() takes 14 turns, or 9 for a loaded module"}, 14, 9},
    {{only(Node20), "module-entry", "import() takes 16 turns, or 8 for a loaded module"}, 16, 8},
};
inline constexpr Difference kImportIsUnsupported{only(Node10), "module-entry", "import() always rejects"};
inline constexpr Difference kReadsES2019Syntax{since(Node12), "api-availability",
                                               "class fields and numeric separators are syntax"};
inline constexpr Difference kReadsES2022Syntax{since(Node18), "api-availability",
                                               "?., ??, private methods, static blocks and top-level await are syntax"};
inline constexpr Difference kReadsRegExpSets{since(Node20), "api-availability", "the v flag is syntax"};
inline constexpr Difference kReadsUsing{since(Node24), "api-availability", "`using` declarations are syntax"};
inline constexpr Difference kStripsTypes{between(Node22, Node26), "api-availability",
                                         "TypeScript annotations are stripped"};

// Files and the thread pool

inline constexpr Difference kWholeFilesTakeOneTrip{since(Node26), "file-round-trips",
                                                   "readFile and writeFile take one trip to the thread pool"};
inline constexpr Difference kFsPromisesUseSmallChunks{
    up_to(Node12), "file-round-trips", "fs.promises.readFile reads 16 KiB at a time, until a read is empty"};
inline constexpr Difference kReadFileUsesSmallChunks{only(Node10), "file-round-trips",
                                                     "readFile reads 8 KiB at a time"};
inline constexpr Difference kFsWritesAnyValue{up_to(Node12), "api-availability", "fs writes any value as text"};
inline constexpr Difference kFsPromisesAddFrames{since(Node20), "error-wording",
                                                 "an error of fs.promises has stack frames"};
inline constexpr Difference kFsResultsHaveNoPrototype{since(Node20), "api-availability",
                                                      "what a FileHandle's read and write give has no prototype"};
inline constexpr Difference kHandlesCloseTwice{since(Node18), "api-availability", "a FileHandle may be closed twice"};
inline constexpr Difference kMkdirNamesTheFirstFolder{since(Node12), "api-availability",
                                                      "a recursive mkdir gives the first folder that it made"};
inline constexpr Difference kSyncErrorsListSyscallFirst{up_to(Node18), "error-wording",
                                                        "an error of a synchronous fs call lists syscall before code"};
inline constexpr Difference kStatsMakeDatesOnDemand{since(Node22), "api-availability",
                                                    "a Stats gets each of its dates only when it is read"};
inline constexpr Difference kStatsKeepNanoseconds{only(Node26), "printing", "a Stats prints its times' nanoseconds"};
inline constexpr Difference kHasBase64Url{since(Node18), "api-availability", "base64url is an encoding"};
inline constexpr Difference kBuffersHideTheirLength{only(Node10), "api-availability",
                                                    "a long Buffer does not print how many bytes it leaves out"};

// The errors and utilities of Node's modules

inline constexpr Difference kErrorCodeIsInTheName{only(Node10), "error-wording", "an error's name includes its code"};
inline constexpr Difference kBadCallbackHasItsOwnCode{up_to(Node12), "error-wording",
                                                      "a bad callback is ERR_INVALID_CALLBACK"};
inline constexpr Difference kReceivedValueIsCutWithItsQuote{up_to(Node18), "error-wording",
                                                            "a long string in a message loses its closing quote"};
inline constexpr Difference kPromisifyWarnsOfPromises{since(Node22), "process-warning",
                                                      "promisify warns of a function that returns a promise"};
inline constexpr Difference kPromisedDelayIsChecked{since(Node20), "api-availability",
                                                    "timers/promises rejects a delay that is not a number"};
inline constexpr Difference kPromisedTimersTakeOptions{since(Node18), "api-availability",
                                                       "a promisified timer takes a signal and ref"};
inline constexpr Difference kRequireListsCallers{since(Node12), "error-wording",
                                                 "the error for a missing module lists who required it"};
inline constexpr Difference kCallbackifyRenames{since(Node12), "api-availability",
                                                "callbackify gives its function a name and length of its own"};
inline constexpr Difference kAssertionsHaveDiff{since(Node22), "error-wording",
                                                "an AssertionError has the property diff"};
inline constexpr Difference kOwnMessageKeepsDiff{since(Node20), "error-wording",
                                                 "an assertion's own message is followed by the difference"};
inline constexpr Difference kMemoryUsageCountsBuffers{since(Node12), "api-availability",
                                                      "process.memoryUsage has arrayBuffers"};
inline constexpr Difference kInheritsHidesSuper{since(Node12), "api-availability", "util.inherits hides super_"};
inline constexpr Difference kZlibTakesOneTrip{since(Node26), "file-round-trips",
                                              "zlib.gzip and its kin take one trip to the thread pool"};
inline constexpr Difference kFetchRejectsATurnLater{only(Node18), "fetch-takes-unknown-time",
                                                    "a fetch that is aborted or has a bad URL rejects a turn later"};
inline constexpr Difference kUsedBodyErrorIsTerse{only(Node18), "error-wording",
                                                  "the error for reading a body twice gives no reason"};
inline constexpr Difference kFetchAddsStackToAnyReason{only(Node18), "fetch-takes-unknown-time",
                                                       "fetch fails oddly if the reason for an abort is no object"};
inline constexpr Difference kAbortedBodyGivesReason{since(Node24), "fetch-takes-unknown-time",
                                                    "reading an aborted response rejects with the signal's reason"};
inline constexpr Difference kFetchRunsInAPage{only(Browser), "fetch-takes-unknown-time",
                                              "fetch takes a relative URL, and an abort rejects it at once"};

// Events

inline constexpr Difference kEventsOnceIsAsync{since(Node18), "events-once-turns",
                                               "events.once is an async function, whose promise takes more turns"};
inline constexpr Difference kEventsOnTakesCloseEvents{since(Node20), "api-availability",
                                                      "events.on has the option close"};
inline constexpr Difference kEmitterCapturesRejections{since(Node12), "api-availability",
                                                       "an emitter may capture rejections"};
inline constexpr Difference kEmitterHasShapeMode{since(Node20), "api-availability",
                                                 "an emitter prints a shapeMode field"};
inline constexpr Difference kEmitterCopiesListsOnWrite{since(Node24), "api-availability",
                                                       "an emitter wraps and stores its listeners in a newer way"};
inline constexpr Difference kEveryRemovalIsAnnounced{since(Node22), "listeners-run-inside-emit",
                                                     "the removal of an emitter's last listener is announced"};
inline constexpr Difference kRemovalAnnouncesTheWrapper{between(Node12, Node24), "listeners-run-inside-emit",
                                                        "'removeListener' may be given the wrapper that once made"};
inline constexpr Difference kListenerCountTakesAListener{since(Node18), "api-availability",
                                                         "listenerCount can count one listener"};
inline constexpr Difference kLeakWarningNamesTheEmitter{since(Node12), "process-warning",
                                                        "the warning of too many listeners names the emitter"};
inline constexpr Difference kLeakWarningNamesTheLimit{since(Node20), "process-warning",
                                                      "the warning of too many listeners names the limit"};
inline constexpr Difference kEventsFollowTheDom{only(Browser), "listeners-run-inside-emit",
                                                "an EventTarget follows the DOM standard"};
inline constexpr Difference kWebErrorsAreChromiums{only(Browser), "error-wording",
                                                   "the errors of web APIs are in Chromium's words"};
inline constexpr Difference kPassiveListenersCannotCancel{since(Node22), "listeners-run-inside-emit",
                                                          "a passive listener cannot cancel an event"};
inline constexpr Difference kRemovalIgnoresBareCapture{up_to(Node24), "listeners-run-inside-emit",
                                                       "removeEventListener ignores a third argument of true"};
inline constexpr Difference kSignalsHaveNoListenerLimit{
    since(Node22), "process-warning", "an AbortSignal takes any number of listeners without a warning"};
inline constexpr Difference kFollowersAbortBeforeListenersRun{
    since(Node22), "listeners-run-inside-emit", "the signals of AbortSignal.any are aborted before any listener runs"};
inline constexpr Difference kClosingPortStillPosts{only(Node12), "ports-deliver-in-poll",
                                                   "a port sends messages until its 'close' event"};
inline constexpr Difference kEventKeepsCurrentTarget{only(Node18), "listeners-run-inside-emit",
                                                     "an event keeps its currentTarget after the dispatch"};
inline constexpr Difference kAbortReasonHasNoFrames{only(Node26), "error-wording",
                                                    "the usual reason for an abort has no stack frames"};
inline constexpr Difference kMessageEventLoadsClient{between(Node22, Node26), "ports-deliver-in-poll",
                                                     "the first MessageEvent takes tens of milliseconds to load"};
inline constexpr Difference kPortsAreEmitters{only(Node12), "ports-deliver-in-poll",
                                              "a MessagePort is an EventEmitter, not an EventTarget"};

// Streams and sockets

}  // namespace tickorder::differences
