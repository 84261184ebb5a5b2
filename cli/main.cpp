#include <string>
#include <vector>

#include "cli/cli.h"

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  tickorder::cli::Io io;
  io.attach_to_process();
  return static_cast<int>(tickorder::cli::execute(arguments, io));
}
