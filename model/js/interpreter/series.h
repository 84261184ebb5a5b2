#pragma once

#include <cstdint>
#include <optional>

namespace tickorder::js {

/// What adding `first`, `first + step` and so on, `count` terms in all, to `sum` gives when each addition rounds to a
/// double. All are whole and not negative, and no term passes 2^53. Nothing if the sum grows too large to follow.
std::optional<double> add_series(double sum, uint64_t first, uint64_t step, uint64_t count);

}  // namespace tickorder::js
