#pragma once

#include "model/loop/clock.h"

/// What things take on an ordinary machine, as {least, usual, most} milliseconds. scripts/calibrate measures them.
namespace tickorder::loop::costs {

inline constexpr Cost kStep{0.0000005, 0.00005, 0.0002};
inline constexpr Cost kEmptyLoopRound{0.0000003, 0.0000007, 0.000003};
/// From arithmetic that V8 removes as unused, to a few calls of Math.sin or Math.random.
inline constexpr Cost kComputingLoopRound{0.0000003, 0.000005, 0.00008};
/// An empty loop runs this many rounds in V8's interpreter before it is compiled.
inline constexpr double kColdRounds = 100'000;
inline constexpr Cost kColdLoopRound{0.0000005, 0.000017, 0.00003};

inline constexpr Cost kFirstPrint{0.3, 2.5, 5};
/// stderr is set up apart from stdout, though some of the code is then loaded.
inline constexpr Cost kFirstErrorPrint{0.1, 2, 5};
inline constexpr Cost kPrint{0.002, 0.04, 0.08};
inline constexpr Cost kFirstInspect{0.1, 0.5, 1.5};

inline constexpr Cost kFirstTimer{0.02, 0.1, 0.7};
inline constexpr Cost kTimer{0.0002, 0.003, 0.01};
inline constexpr Cost kLoopStart{0.02, 0.1, 0.6};
/// What older Nodes add to that.
inline constexpr Cost kLateLoopStart{0, 0.2, 0.3};
inline constexpr Cost kVeryLateLoopStart{0, 0.5, 0.6};
inline constexpr Cost kCallback{0.0002, 0.005, 0.01};
inline constexpr Cost kIteration{0.001, 0.01, 0.03};
/// Linux may also let a sleep run over by a thousandth of its length.
inline constexpr Cost kWaking{0, 0.15, 0.4};
inline constexpr double kSleepSlack = 0.001;

inline constexpr Cost kPoolStart{0.05, 0.3, 1};
inline constexpr Cost kFileTrip{0.01, 0.15, 0.9};
/// Requiring a module that Node does not load at start-up.
inline constexpr Cost kLoadModule{0.2, 3, 10};

}  // namespace tickorder::loop::costs
