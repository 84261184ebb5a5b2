#include "cli/io/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

#include "analyzer/diagnostic.h"

namespace tickorder::cli {
namespace {

/// Closes a file when it goes out of scope.
class OpenFile {
 public:
  explicit OpenFile(int descriptor) : m_descriptor(descriptor) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (m_descriptor >= 0) close(m_descriptor);
  }
  int descriptor() const { return m_descriptor; }

 private:
  int m_descriptor;
};

Diagnostic failure(std::string_view verb, std::string_view name, int error) {
  return {Diagnostic::Kind::Usage, fmt::format("cannot {} {}: {}", verb, name, std::strerror(error))};
}

std::string read_all(int descriptor, std::string_view name) {
  std::string bytes(4096, '\0');
  for (size_t size = 0;;) {
    if (size > kMaxFileBytes) {
      throw Diagnostic{Diagnostic::Kind::Limit, fmt::format("{} is larger than {} MiB", name, kMaxFileBytes >> 20)};
    }
    if (size == bytes.size()) bytes.resize(std::min(2 * size, kMaxFileBytes + 1));
    ssize_t count = read(descriptor, bytes.data() + size, bytes.size() - size);
    if (count < 0 && errno != EINTR) throw failure("read", name, errno);
    if (count == 0) {
      bytes.resize(size);
      return bytes;
    }
    size += std::max<ssize_t>(count, 0);
  }
}

std::string read_bytes(const std::string& path, Io& io) {
  if (path == kStandardInput) return io.input ? *io.input : read_all(STDIN_FILENO, display_name(path));
  OpenFile file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.descriptor() < 0) throw failure("read", path, errno);
  return read_all(file.descriptor(), path);
}

/// Returns zero, or the error number.
int fill_like(int descriptor, std::string_view bytes, const struct stat& original) {
  if (int error = write_all(descriptor, bytes)) return error;
  // Only root may give a file away. Anyone else keeps it as their own, as an editor would.
  if (fchown(descriptor, original.st_uid, original.st_gid) != 0 && errno != EPERM) return errno;
  return fchmod(descriptor, original.st_mode & ALLPERMS) == 0 && fsync(descriptor) == 0 ? 0 : errno;
}

}  // namespace

std::string display_name(const std::string& path) { return path == kStandardInput ? "<stdin>" : path; }

void require_utf8(std::string_view text, std::string_view name) {
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  for (size_t at = 0; at < text.size();) {
    utf8proc_int32_t code_point = 0;
    auto length = bytes[at] < 0x80 ? 1 : utf8proc_iterate(bytes + at, std::ssize(text) - at, &code_point);
    // UTF-16 without a mark has a zero in its first character.
    if (length < 0 || (bytes[at] == 0 && at < 2)) {
      auto line = 1 + std::count(text.begin(), text.begin() + at, '\n');
      throw Diagnostic{Diagnostic::Kind::Usage,
                       fmt::format("{} is not UTF-8: line {} has the byte 0x{:02X}", name, line, bytes[at]),
                       {},
                       "save it as UTF-8, not as UTF-16 (\"Unicode\") or in a code page (\"ANSI\")"};
    }
    at += length;
  }
}

TextFile read_text(const std::string& path, Io& io) {
  TextFile file{read_bytes(path, io)};
  require_utf8(file.text, display_name(path));
  file.has_byte_order_mark = file.text.starts_with(kByteOrderMark);
  if (file.has_byte_order_mark) file.text.erase(0, kByteOrderMark.size());
  return file;
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    bytes.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return 0;
}

void replace_file(const std::string& path, std::string_view bytes) {
  std::optional<std::string> target = real_path(path);
  struct stat original {};
  if (!target || stat(target->c_str(), &original) != 0 || access(target->c_str(), W_OK) != 0) {
    throw failure("write", path, errno);
  }
  if (!S_ISREG(original.st_mode)) throw failure("write", path, EINVAL);

  std::string temporary = target->substr(0, target->rfind('/')) + "/.tickorder-XXXXXX";
  OpenFile file(mkstemp(temporary.data()));
  if (file.descriptor() < 0) throw failure("write", path, errno);
  int error = fill_like(file.descriptor(), bytes, original);
  if (error == 0 && rename(temporary.c_str(), target->c_str()) != 0) error = errno;
  if (error != 0) {
    unlink(temporary.c_str());
    throw failure("write", path, error);
  }
}

std::optional<std::string> real_path(const std::string& path) {
  std::array<char, PATH_MAX> resolved;
  if (!realpath(path.c_str(), resolved.data())) return std::nullopt;
  return resolved.data();
}

}  // namespace tickorder::cli
