#pragma once

#include "cli/annotate/comments.h"
#include "model/explore/oracle.h"

namespace tickorder::cli {

/// For each line of the snippet that prints, or fails to: its positions in the likeliest order, and the reason.
Remarks remarks_on(const explore::Oracle& oracle, const explore::Answer& answer);

}  // namespace tickorder::cli
