#include "model/loop/output.h"

namespace tickorder::loop {

std::string Outcome::text(Stream stream) const {
  std::string all;
  for (const Line& line : lines) {
    if (line.stream == stream) all += line.text;
  }
  return all;
}

}  // namespace tickorder::loop
