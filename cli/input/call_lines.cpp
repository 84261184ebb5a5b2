#include "cli/input/call_lines.h"

#include <algorithm>

namespace tickorder::cli {

std::vector<uint32_t> lines_behind(const loop::Snippet& snippet, const loop::Record& record, size_t output) {
  const loop::Print& print = record.prints[output];
  std::vector<uint32_t> lines;
  if (print.report != 0) return lines;
  auto add = [&](const Site& site) {
    if (!site || site.source == snippet.surroundings.prelude.get()) return;
    if (uint32_t line = site.line(); std::ranges::count(lines, line) == 0) lines.push_back(line);
  };
  add(print.site);
  for (size_t i = 0; i < print.frame_count; ++i) add(record.frames[print.first_frame + i].site);
  if (lines.empty()) add(record.jobs[print.job].site);
  return lines;
}

}  // namespace tickorder::cli
