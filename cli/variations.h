#pragma once

#include <optional>
#include <string>

#include "model/explore/oracle.h"

namespace tickorder::cli {

/// For the default view: one sentence, with no final stop, if another maintained Node or the other module kind would
/// print something else. It runs the snippet again only where `answer` does not already show that nothing differs.
std::optional<std::string> differs_elsewhere(const explore::Oracle& oracle, const explore::Answer& answer);

}  // namespace tickorder::cli
