#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/js/vm.h"

/// POSIX paths, as UTF-8 with holes. A hole is taken to lie within one name, or to stand for several whole ones.
namespace tickorder::node {

/// The names between slashes, without empty ones.
std::vector<std::string_view> path_segments(std::string_view path);
/// Without `.`, `..` and needless slashes. An empty relative path stays empty.
std::string normalized_path(std::string_view path);
/// `path` made absolute from `base`, and normalized.
std::string resolved_path(std::string_view base, std::string_view path);
/// Of a normalized absolute path.
std::string_view parent_path(std::string_view path);

/// These are holes, or end in one, where the model cannot know them.
std::string script_path(js::Vm& vm);
std::string working_directory_path();
std::string temporary_directory_path();
/// The `serial`th random name that the run makes up.
std::string random_name(uint32_t serial);
/// Whether its only holes are those of the four functions above, each of which always stands for the same text.
bool is_determined(std::string_view path);

/// A `file:` URL, and back. The second refuses any other URL.
std::string to_file_url(std::string_view path);
js::Result<std::string> from_file_url(js::Vm& vm, std::string_view url);

}  // namespace tickorder::node
