#pragma once

#include <memory>

#include "model/loop/run.h"

namespace tickorder::browser {

/// Parses an HTML snippet and compiles its scripts, so that their errors come before any run. Throws a Diagnostic.
void compile_page(const loop::Snippet& snippet);

std::unique_ptr<loop::Run> make_run(const loop::RunSettings& settings);

}  // namespace tickorder::browser
