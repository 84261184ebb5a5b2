#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "cli/cli.h"

namespace tickorder::cli::testing {

/// What one command line did.
struct Ran {
  int status;
  std::string out;
  std::string err;
};

inline Ran tickorder(const std::vector<std::string>& arguments, std::string input = "") {
  Io io;
  io.input = std::move(input);
  Status status = execute(arguments, io);
  return {static_cast<int>(status), io.out.text(), io.err.text()};
}

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

inline std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

/// A temporary folder, removed with all that is in it.
class Folder {
 public:
  Folder() : m_path(std::filesystem::temp_directory_path() / "tickorder-XXXXXX") { REQUIRE(mkdtemp(m_path.data())); }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() { std::filesystem::remove_all(m_path); }

  const std::string& path() const { return m_path; }
  /// Returns the file's path.
  std::string add(const std::string& name, std::string_view bytes) const {
    std::filesystem::path file = std::filesystem::path(m_path) / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
  }

 private:
  std::string m_path;
};

/// Prints start, end, promise and timeout.
inline constexpr const char* kQuestion = R"(console.log('start');
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('end');
)";

/// Prints timeout and immediate in either order.
inline constexpr const char* kRace = R"(setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
)";

/// Prints a, b and p on Node 10, and a, p and b since.
inline constexpr const char* kTwoTimers =
    R"(setTimeout(() => { console.log('a'); Promise.resolve().then(() => console.log('p')); }, 50);
setTimeout(() => console.log('b'), 50);
)";

}  // namespace tickorder::cli::testing
