#include "model/explain/words.h"

#include <fmt/core.h>

#include <array>

#include "model/js/symbolic_text.h"

namespace tickorder::explain {

void Account::add(const Account& clause, std::string_view separator) {
  if (!clause) return;
  if (!text.empty()) text += separator;
  text += clause.text;
  if (!clause.rule.empty()) rule = clause.rule;
}

void Account::add_aside(std::string_view clause) {
  constexpr size_t kGlance = 160;
  if (text.size() + clause.size() <= kGlance) add({{}, std::string(clause)});
}

std::string_view phase_id(loop::Phase phase) {
  static constexpr std::array<std::string_view, 10> kIds = {"main",  "timers", "pending", "poll",   "check",
                                                            "close", "exit",   "task",    "render", "idle"};
  return kIds[static_cast<size_t>(phase)];
}

std::string_view queue_id(loop::Queue queue) {
  static constexpr std::array<std::string_view, 3> kIds = {"", "nextTick", "microtask"};
  return kIds[static_cast<size_t>(queue)];
}

std::string moment_name(const loop::Moment& moment, bool with_iteration) {
  if (moment.queue != loop::Queue::None) return std::string(queue_id(moment.queue)) + " queue";
  switch (moment.phase) {
    case loop::Phase::Main: return "main script";
    case loop::Phase::Exit: return "process exit";
    case loop::Phase::Task: return "task";
    case loop::Phase::Render: return "rendering";
    case loop::Phase::Idle: return "idle period";
    default: break;
  }
  if (moment.iteration <= 1 || !with_iteration) return fmt::format("{} phase", phase_id(moment.phase));
  return fmt::format("{} phase ({})", phase_id(moment.phase), moment.iteration);
}

std::string quote(const loop::Line& line) {
  constexpr size_t kMaxCodePoints = 28;
  std::string text = js::show_holes(line.content());
  if (text.empty()) return "an empty line";
  size_t seen = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    bool begins_code_point = (text[at] & 0xC0) != 0x80;
    if (begins_code_point && ++seen > kMaxCodePoints) return fmt::format("\"{}…\"", text.substr(0, at));
  }
  return fmt::format("\"{}\"", text);
}

std::string_view callee_of(const Site& call) {
  constexpr size_t kLongest = 28;
  std::string_view code = call.text().substr(0, kLongest);
  size_t end = code.find_first_of("([ \t\r\n");
  return end != std::string_view::npos && code[end] == '(' ? code.substr(0, end) : "";
}

std::string counted(double count, std::string_view noun) {
  return fmt::format("{:.15g} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string milliseconds(double least, double most) {
  return least == most ? fmt::format("{:.10g} ms", least) : fmt::format("{:.10g} to {:.10g} ms", least, most);
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  return text;
}

}  // namespace tickorder::explain
