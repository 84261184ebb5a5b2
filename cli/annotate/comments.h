#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "model/loop/snippet.h"

/// The comments of `annotate` as text: where they go and how they are spelt. Neither function changes a line end.
namespace tickorder::cli {

/// What to say of each line, counted from 0. Not yet escaped.
using Remarks = std::map<size_t, std::string>;

std::string without_annotations(std::string_view source, loop::Language language);
/// `source` has none yet. The remark of a line that ends inside a literal or a comment goes where that ends.
std::string with_annotations(std::string_view source, loop::Language language, const Remarks& remarks);

}  // namespace tickorder::cli
