#pragma once

#include <memory>

#include "model/loop/run.h"

namespace tickorder::browser {

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& settings);

}  // namespace tickorder::browser
