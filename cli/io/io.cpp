#include "cli/io/io.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

namespace tickorder::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

Writer writer_for(int descriptor) {
  Writer writer(descriptor);
  winsize size{};
  writer.is_terminal = ioctl(descriptor, TIOCGWINSZ, &size) == 0;
  writer.color = writer.is_terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
  const char* columns = std::getenv("COLUMNS");
  writer.width = columns ? std::strtoul(columns, nullptr, 10) : size.ws_col;
  return writer;
}

}  // namespace

void Io::attach_to_process() {
  out = writer_for(STDOUT_FILENO);
  err = writer_for(STDERR_FILENO);
  out.interleave_with(err);
  input.reset();
}

}  // namespace tickorder::cli
