#pragma once

#include "model/loop/clock.h"

/// What sockets and HTTP take on an ordinary machine, as {least, usual, most} milliseconds. The first use of each part
/// loads and compiles its code.
namespace tickorder::node::streams::costs {

using loop::Cost;

inline constexpr Cost kLoadHttp{1, 4, 15};

inline constexpr Cost kFirstListen{0.3, 2, 6};
inline constexpr Cost kFirstConnect{0.2, 1, 4};
inline constexpr Cost kFirstAccept{0.3, 1.2, 3};
inline constexpr Cost kFirstWrite{0.1, 0.3, 1};
inline constexpr Cost kFirstShutdown{0.02, 0.3, 1};
inline constexpr Cost kFirstClose{0.02, 0.3, 1};
/// Any one call into the kernel, with the code around it.
inline constexpr Cost kSocketCall{0.005, 0.08, 0.3};

inline constexpr Cost kFirstLookupCall{0.2, 2, 5};
inline constexpr Cost kResolverStart{0.01, 0.1, 0.5};
/// On a thread of the pool.
inline constexpr Cost kFirstLookup{0.05, 0.6, 4};
inline constexpr Cost kLookup{0.01, 0.1, 2};

inline constexpr Cost kFirstHttpRequest{0.3, 2, 6};
inline constexpr Cost kFirstHttpParse{0.4, 1.2, 4};
inline constexpr Cost kFirstHttpResponse{0.25, 0.8, 3};
inline constexpr Cost kFirstResponseParse{0.3, 1.2, 3};
inline constexpr Cost kHttpMessage{0.01, 0.2, 0.7};

}  // namespace tickorder::node::streams::costs
