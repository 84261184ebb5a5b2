#include "model/explain/witness.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/explore/timetable/timetable.h"

namespace tickorder::explain {
namespace {

using explore::Shift;
using explore::Stop;

// In these, `$` stands for a prefix that no name in the snippet has.

constexpr std::string_view kPass = R"(
// Gives its second argument, which is evaluated after its first.
function $Then(first, second) {
  return second;
}
)";

constexpr std::string_view kWait = R"(
// The clock that Node's timers go by, in whole milliseconds.
function $Now() {
  return Number(process.hrtime.bigint() / 1000000n);
}
function $WaitUntil(time) {
  while ($Now() < time);
}
)";

constexpr std::string_view kWarmUp = R"(  clearTimeout(setTimeout(() => {}, 1000000));
  clearImmediate(setImmediate(() => {}));
  new console.Console({ write() {} }, undefined, false).log('');
  process.stdout.write('');
)";

constexpr std::string_view kYield = R"(
// Sleeps for a fraction of a millisecond, so that the thread pool can work.
function $Yield() {
  Atomics.wait($SetUp.cell, 0, 0, 0.12);
}
)";

constexpr std::string_view kHold = R"(
// Has each thread of the pool read from an empty pipe, until the release writes to it.
function $Hold() {
  const fs = $Require('fs');
  for (let thread = 0; thread < $SetUp.threads; thread++) fs.read($SetUp.pipe, Buffer.alloc(1), 0, 1, null, () => {});
  // A run that takes another order must still end.
  $SetUp.guards.push(setTimeout($Release, 250).unref());
}
function $Release() {
  clearTimeout($SetUp.guards.shift());
  $Require('fs').writeSync($SetUp.pipe, 'x'.repeat($SetUp.threads));
}
function $OpenPipe() {
  const fs = $Require('fs');
  const path = `${$Require('os').tmpdir()}/witness-${process.pid}`;
  $Require('child_process').execFileSync('mkfifo', [path]);
  $SetUp.pipe = fs.openSync(path, 'r+');
  fs.unlinkSync(path);
  $SetUp.guards = [];
  process.on('exit', () => fs.writeSync($SetUp.pipe, 'x'.repeat(4096)));
}
)";

/// Text to put into the snippet. At one offset, a call that ends there closes first, and an outer one opens first.
struct Insertion {
  uint32_t offset;
  int64_t rank;
  std::string text;
};

class Writer {
 public:
  Writer(const explore::Oracle& oracle, const explore::Timetable& timetable);
  std::string program(std::string_view title);

 private:
  bool uses(Shift::Kind kind) const;
  std::string prefixed(std::string_view text) const;
  std::string mark_name(const Shift& shift);
  std::string statement(const Shift& shift);
  std::string function_for(const Stop& stop, const std::string& name);
  void wrap(const Stop& stop, const std::string& name);
  std::string helpers() const;
  std::string set_up() const;
  std::string snippet_with_calls();

  const explore::Oracle& m_oracle;
  const explore::Timetable& m_timetable;
  std::string m_prefix = "witness";
  std::vector<Insertion> m_insertions;
  /// Numbered as they come.
  std::map<size_t, size_t> m_marks;
};

/// Keeps the snippet's own words, such as a file's name, from ending the comment.
std::string comment(std::string_view text) {
  std::string line = "// ";
  for (size_t i = 0; i < text.size(); ++i) {
    bool is_line_separator = text.substr(i).starts_with("\u2028") || text.substr(i).starts_with("\u2029");
    if (is_line_separator) i += 2;
    line += is_line_separator || static_cast<unsigned char>(text[i]) < ' ' ? ' ' : text[i];
  }
  return line + "\n";
}

Writer::Writer(const explore::Oracle& oracle, const explore::Timetable& timetable)
    : m_oracle(oracle), m_timetable(timetable) {
  while (oracle.snippet().source.text().find(m_prefix) != std::string::npos) m_prefix += '_';
}

bool Writer::uses(Shift::Kind kind) const {
  auto has_kind = [&](const Stop& stop) { return std::ranges::count(stop.shifts, kind, &Shift::kind) > 0; };
  return std::ranges::any_of(m_timetable.stops, has_kind);
}

std::string Writer::mark_name(const Shift& shift) {
  return fmt::format("$Now.mark{}", m_marks.try_emplace(shift.mark, m_marks.size() + 1).first->second);
}

std::string Writer::statement(const Shift& shift) {
  switch (shift.kind) {
    case Shift::Kind::SetUp: return "$SetUp();";
    case Shift::Kind::MarkArrival:
    case Shift::Kind::MarkDeparture: return mark_name(shift) + " = $Now();";
    case Shift::Kind::ReleasePool: return "$Release();";
    case Shift::Kind::HoldPool: return "$Hold();";
    case Shift::Kind::YieldToPool: return "$Yield();";
    case Shift::Kind::Align: return "$WaitUntil($Now() + 1);";
    case Shift::Kind::Wait: break;
  }
  return fmt::format("$WaitUntil({} + {});", mark_name(shift), shift.ticks);
}

std::string Writer::function_for(const Stop& stop, const std::string& name) {
  std::string text =
      "\n" + comment(fmt::format("{} the call on line {}.", stop.is_after ? "After" : "Before", stop.call.line()));
  text += fmt::format("function {}({}) {{\n", name, stop.is_after ? "result" : "");
  if (stop.executions > 1) {
    text += fmt::format("  {0}.calls = ({0}.calls || 0) + 1;\n  if ({0}.calls !== {1}) return{2};\n", name,
                        stop.execution, stop.is_after ? " result" : "");
  }
  for (const Shift& shift : stop.shifts) {
    text +=
        "  " + prefixed(statement(shift)) + (shift.purpose.empty() ? "\n" : " " + comment("so that " + shift.purpose));
  }
  return text + (stop.is_after ? "  return result;\n}\n" : "}\n");
}

void Writer::wrap(const Stop& stop, const std::string& name) {
  Span span = stop.text;
  std::string opening = stop.is_after ? name + "(" : fmt::format("{}Then({}(), ", m_prefix, name);
  m_insertions.push_back({span.begin, -static_cast<int64_t>(span.end), std::move(opening)});
  m_insertions.push_back({span.end, std::numeric_limits<int64_t>::min(), ")"});
}

std::string Writer::set_up() const {
  std::string text =
      "\n// Node is slow the first time that it does anything, so this gets that over.\nfunction $SetUp() {\n";
  if (m_timetable.has_deadlines) text += kWarmUp;
  if (!m_timetable.times_pool) return text + "}\n";
  if (m_timetable.wants_one_thread) text += "  // One thread works in the order in which it is asked.\n";
  text +=
      fmt::format("  process.env.UV_THREADPOOL_SIZE = $SetUp.threads = {};\n", m_timetable.wants_one_thread ? 1 : 4);
  if (uses(Shift::Kind::YieldToPool)) text += "  $SetUp.cell = new Int32Array(new SharedArrayBuffer(4));\n";
  if (uses(Shift::Kind::HoldPool)) text += "  $OpenPipe();\n";
  text += "  $Require('fs').stat('/', () => {});\n}\n";
  bool is_module = m_oracle.module() == loop::ModuleKind::Esm;
  return text + (is_module ? "import { createRequire as $CreateRequire } from 'module';\n" : "") +
         fmt::format("function $Require(name) {{\n  return {}(name);\n}}\n",
                     is_module ? "$CreateRequire(import.meta.url)" : "require");
}

std::string Writer::prefixed(std::string_view text) const {
  std::string named;
  for (size_t i = 0; i < text.size(); ++i) {
    bool is_name = text[i] == '$' && text[i + 1] != '{';
    named += is_name ? m_prefix : text.substr(i, 1);
  }
  return named;
}

std::string Writer::helpers() const {
  std::string text;
  if (std::ranges::count(m_timetable.stops, false, &Stop::is_after) > 0) text += kPass;
  if (uses(Shift::Kind::Wait) || uses(Shift::Kind::Align)) text += kWait;
  if (uses(Shift::Kind::SetUp)) text += set_up();
  if (uses(Shift::Kind::YieldToPool)) text += kYield;
  if (uses(Shift::Kind::HoldPool)) text += kHold;
  return prefixed(text);
}

std::string Writer::snippet_with_calls() {
  const std::string& source = m_oracle.snippet().source.text();
  std::ranges::stable_sort(m_insertions, {}, [](const Insertion& each) { return std::pair(each.offset, each.rank); });
  std::string text;
  size_t copied = 0;
  for (const Insertion& insertion : m_insertions) {
    text.append(source, copied, insertion.offset - copied).append(insertion.text);
    copied = insertion.offset;
  }
  text.append(source, copied);
  return text.ends_with('\n') ? text : text + "\n";
}

std::string Writer::program(std::string_view title) {
  std::string functions;
  for (size_t index = 0; index < m_timetable.stops.size(); ++index) {
    std::string name = fmt::format("{}{}", m_prefix, index + 1);
    wrap(m_timetable.stops[index], name);
    functions += function_for(m_timetable.stops[index], name);
  }

  const auto& prelude = m_oracle.snippet().surroundings.prelude;
  std::string text = (prelude ? prelude->text() + "\n;" : "") + snippet_with_calls() + "\n";
  text += comment(fmt::format("A witness for {}.", title));
  text +=
      comment(m_insertions.empty() ? "The snippet needs no wait to print it."
                                   : "The functions below only shift the timing. A busy machine may need a few runs.");
  for (const std::string& condition : m_timetable.left_to_chance) {
    text += comment(fmt::format("It is left to chance that {}.", condition));
  }
  return m_insertions.empty() ? text : text + functions + helpers();
}

}  // namespace

std::string witness_program(const explore::Oracle& oracle, const explore::Order& order, std::string_view title) {
  explore::Timetable timetable = oracle.timetable(order.path);
  return Writer(oracle, timetable).program(title);
}

}  // namespace tickorder::explain
