#include "cli/check/answer_matcher.h"

#include <algorithm>
#include <set>

#include "cli/check/spelling.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

Places after_exact_line(std::string_view answer, const Places& from, std::string_view line) {
  Places reached;
  bool has_holes = js::has_holes(line);
  for (size_t at : from) {
    if (has_holes) {
      for (size_t length : js::matching_prefixes(line, answer.substr(at))) reached.push_back(at + length);
    } else if (answer.substr(at).starts_with(line)) {
      reached.push_back(at + line.size());
    }
  }
  sort_places(reached);
  return reached;
}

void merge(Places& places, const Places& more) {
  places.insert(places.end(), more.begin(), more.end());
  sort_places(places);
}

}  // namespace

Places AnswerMatcher::Reading::starts(const Places& from) const {
  return joint == Joint::Separated ? past_separators(text, from) : from;
}

Places AnswerMatcher::Reading::after(const LinePattern& pattern, const Places& from) const {
  if (pattern.is_blank()) return from;
  Places ends = pattern.ends(text, starts(from));
  if (joint == Joint::Separated) std::erase_if(ends, [&](size_t at) { return !is_word_boundary(text, at); });
  return ends;
}

Places AnswerMatcher::Reading::after(const loop::Line& line, const LinePattern& pattern) const {
  bool is_stdout = line.stream == loop::Stream::Stdout;
  if (joint == Joint::Exact) return is_stdout ? after_exact_line(text, places, line.text) : places;
  // Not even an unknown is answered by nothing.
  if (text.empty() && is_stdout && !line.content().empty()) return {};
  Places reached = after(pattern, places);
  if (!is_stdout) {
    merge(reached, places);
    merge(reached, after(LinePattern(error_name(line.content())), places));
    // A pasted error loses this word together with its stack.
    if (line.text.starts_with("Uncaught ")) merge(reached, after(LinePattern(respelled(line.content())), places));
  }
  return reached;
}

bool AnswerMatcher::Reading::ends_at(const Places& from) const {
  return std::ranges::any_of(starts(from), [&](size_t at) {
    std::string_view rest = std::string_view(text).substr(at);
    return rest.empty() || (joint != Joint::Exact && at > 0 && (rest == "." || rest == "。"));
  });
}

AnswerMatcher::AnswerMatcher(std::string_view answer, Strictness strictness) {
  if (strictness == Strictness::Exact) {
    m_readings.push_back({std::string(answer), Joint::Exact});
  } else {
    std::string seen = as_seen(answer);
    std::string as_node_prints = respelled(seen);
    add_reading(trim(seen));
    add_reading(as_node_prints);
    add_reading(without_list_marks(as_node_prints));
  }
  restart();
}

void AnswerMatcher::add_reading(std::string_view text) {
  if (std::ranges::count(m_readings, text, &Reading::text) > 0) return;
  m_readings.push_back({std::string(text), Joint::Separated});
  if (text.find('\n') == std::string_view::npos) {
    m_readings.push_back({std::string(text), Joint::Glued, text.find_first_of(" ,") == std::string_view::npos});
  }
}

void AnswerMatcher::restart() {
  for (Reading& reading : m_readings) reading.places = {0};
  m_progress = 0;
}

bool AnswerMatcher::read(const loop::Line& line) {
  LinePattern pattern(m_readings.front().joint == Joint::Exact ? "" : line.content());
  bool is_alive = false;
  for (Reading& reading : m_readings) {
    if (!reading.places.empty()) reading.places = reading.after(line, pattern);
    if (reading.places.empty()) continue;
    is_alive = true;
    if (reading.is_plausible) m_progress = std::max(m_progress, reading.places.back());
  }
  return is_alive;
}

bool AnswerMatcher::is_met() {
  return std::ranges::any_of(m_readings, [](const Reading& reading) { return reading.ends_at(reading.places); });
}

uint64_t AnswerMatcher::state() const {
  std::string bytes;
  for (const Reading& reading : m_readings) {
    bytes.append(reinterpret_cast<const char*>(reading.places.data()), reading.places.size() * sizeof(size_t)) += '|';
  }
  return std::hash<std::string>()(bytes);
}

bool AnswerMatcher::accepts(std::span<const loop::Line> lines) {
  restart();
  return std::ranges::all_of(lines, [&](const loop::Line& line) { return read(line); }) && is_met();
}

Parting AnswerMatcher::parting_from(std::span<const loop::Line> lines) {
  restart();
  // Each reading stays where it stood before the first line that it lacks.
  Reading* best = nullptr;
  size_t most_matched = 0;
  for (Reading& reading : m_readings) {
    if (!reading.is_plausible) continue;
    size_t matched = 0;
    for (; matched < lines.size(); ++matched) {
      Places next = reading.after(lines[matched], LinePattern(lines[matched].content()));
      if (next.empty()) break;
      reading.places = std::move(next);
    }
    if (best && matched <= most_matched) continue;
    best = &reading;
    most_matched = matched;
  }

  best->places = {best->places.back()};
  size_t begin = best->starts(best->places).back();
  // The quote that opens the next line is skipped like a separator, but is part of what was typed for it.
  bool has_more = begin < best->text.size();
  if (has_more && begin > best->places[0] && (best->text[begin - 1] == '\'' || best->text[begin - 1] == '"')) --begin;
  Parting parting{.rest = best->text.substr(begin),
                  .has_lines = best->text.find('\n') != std::string::npos,
                  .has_commas = best->text.find(',') != std::string::npos};
  if (most_matched < lines.size()) parting.line = most_matched;
  for (size_t i = most_matched + 1; i < lines.size() && !parting.later_line; ++i) {
    LinePattern pattern(lines[i].content());
    Places next = best->after(lines[i], pattern);
    if (pattern.has_known_text() && !next.empty() && next.back() > best->places.back()) parting.later_line = i;
  }
  return parting;
}

bool AnswerMatcher::is_made_of(std::span<const LinePattern> lines) const {
  return std::ranges::any_of(m_readings, [&](const Reading& reading) {
    std::set<size_t> reached = {0};
    // Places are only ever added ahead of this one, so the loop comes to each.
    for (size_t at : reached) {
      if (reading.ends_at({at})) return true;
      for (const LinePattern& line : lines) {
        for (size_t end : reading.after(line, {at})) reached.insert(end);
      }
    }
    return false;
  });
}

}  // namespace tickorder::cli
