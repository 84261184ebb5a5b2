#pragma once

#include <cstdint>

namespace tickorder::analyzer {

/// The largest source that is read.
inline constexpr uint32_t kMaxSourceBytes = 4 << 20;
/// The most tokens in a source: 100,000 lines such as `console.log(1);` fit.
inline constexpr uint32_t kMaxTokens = 1'000'000;
/// The most brackets open at once. V8's own parser runs out of stack not far above this.
inline constexpr uint32_t kMaxBrackets = 500;
/// The greatest depth of a syntax tree. A link of a `.then` chain takes two levels, and a nested callback five.
inline constexpr uint32_t kMaxNesting = 2500;
/// Each repair of a misreading parses the source again. This bounds the tokens that are read again in all.
inline constexpr uint32_t kMaxRereadTokens = 200'000;

}  // namespace tickorder::analyzer
