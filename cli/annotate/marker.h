#pragma once

#include <string_view>

namespace tickorder::cli {

/// Begins every comment that `annotate` writes, which then runs to the end of its line. Files are stored with it, so
/// it must not change: see docs/annotate.md.
inline constexpr std::string_view kMarker = "// «#";

}  // namespace tickorder::cli
