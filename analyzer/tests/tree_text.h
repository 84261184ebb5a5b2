#pragma once

#include <string>

#include "analyzer/syntax/ast.h"

namespace tickorder::analyzer {

/// The statements of `function` as S-expressions, such as `(= a (+ b 1))`. A missing part is `_`.
std::string tree_text(const Function& function);

}  // namespace tickorder::analyzer
