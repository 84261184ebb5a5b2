#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/io/io.h"

namespace tickorder::cli {

/// The largest file that is read: a document, a prelude or a file of answers.
inline constexpr size_t kMaxFileBytes = 32 << 20;

inline constexpr std::string_view kStandardInput = "-";
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Valid UTF-8.
struct TextFile {
  /// Without the mark.
  std::string text;
  bool has_byte_order_mark = false;
};

/// How messages name `path`.
std::string display_name(const std::string& path);
/// Reads a file, or standard input for "-". Throws a Diagnostic.
TextFile read_text(const std::string& path, Io& io);
/// Throws a Diagnostic that names the line, unless `text` is UTF-8.
void require_utf8(std::string_view text, std::string_view name);
/// Returns zero, or the error number.
int write_all(int descriptor, std::string_view bytes);
/// Replaces the contents of a file, or of the file that a link leads to, in one step, and keeps its mode and owner.
/// Throws a Diagnostic, and then the file is as it was.
void replace_file(const std::string& path, std::string_view bytes);
/// The absolute path with no links in it. Empty if there is no such file.
std::optional<std::string> real_path(const std::string& path);

}  // namespace tickorder::cli
