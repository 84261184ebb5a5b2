#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "analyzer/analyzer.h"

namespace tickorder::analyzer {

inline constexpr Options kScript{Goal::Script};
inline constexpr Options kModule{Goal::Module};
inline constexpr Options kTypeScript{Goal::Detect, true};

/// The tree as S-expressions, or else "error 1:5 message", "refused ..." or "limit ...", with " | hint" if it has one.
std::string outcome(std::string_view code, const Options& options = {});

struct Example {
  std::string_view code;
  std::string_view outcome;
};

void check_examples(std::initializer_list<Example> examples, const Options& options = {});

}  // namespace tickorder::analyzer
