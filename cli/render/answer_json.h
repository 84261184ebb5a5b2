#pragma once

#include "cli/render/report.h"

namespace tickorder::cli {

/// The object that `explain` and `orders` give, listing the orders from `first` up to `last`.
void write_answer(Writer& out, const Report& report, size_t first, size_t last);
/// The members that say where the loop stands: "phase", "queue" and "iteration".
void write_moment(JsonWriter& json, const loop::Moment& moment);

}  // namespace tickorder::cli
