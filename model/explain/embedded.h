#pragma once

#include <span>
#include <string_view>

namespace tickorder::explain {

/// A text file that cmake/Embed.cmake has built into the program.
struct EmbeddedFile {
  /// Without its folder.
  std::string_view name;
  std::string_view text;
};

/// The pages of docs/rules/.
std::span<const EmbeddedFile> rule_pages();

}  // namespace tickorder::explain
