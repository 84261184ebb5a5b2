#include "model/js/vm.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "model/js/builtin_table.h"
#include "model/js/builtins/sizes.h"
#include "model/js/error.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/intrinsics.h"
#include "model/js/rooted_call.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

/// How much of the native stack a run may use. The rest is for the callers above it and for the deepest leaf.
size_t stack_budget() {
  static const size_t budget = [] {
    constexpr rlim_t kUsualStack = 8 << 20;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return std::min(limit.rlim_cur, kUsualStack) / 4 * 3;
  }();
  return budget;
}

constexpr uint64_t kStepsBetweenChecks = 2048;

uint32_t slots_given = 0;

Object* make_bare(Vm& vm, const Builtin& builtin) {
  Object* inherits = nullptr;
  if (&builtin != &kObjectPrototype) {
    inherits = vm.builtin(builtin.inherits ? *builtin.inherits : builtin.code ? kFunctionPrototype : kObjectPrototype);
  }
  if (builtin.make) return builtin.make(vm, inherits);
  if (!builtin.code) return vm.object(inherits);
  std::string_view name = builtin.path.substr(builtin.path.find_last_of(".:") + 1);
  auto* function = vm.make<NativeFunction>(inherits, name, builtin.length, builtin.code, builtin.traits);
  function->make_callable(builtin.prototype != nullptr);
  return function;
}

}  // namespace

Vm::Vm(Host& host, Dialect& dialect, const Limits& limits, JobObserver* observer)
    : m_host(host),
      m_dialect(dialect),
      m_observer(observer),
      m_limits(limits),
      m_next_check(std::min(limits.steps, kStepsBetweenChecks)),
      m_stack_floor(reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - stack_budget()),
      m_heap(*this, limits.heap_bytes, limits.collect_always),
      m_interpreter(std::make_unique<Interpreter>(*this)) {}

Vm::~Vm() = default;

String* Vm::string(std::string_view utf8) {
  std::array<char16_t, 64> units;
  auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (utf8.size() > units.size() || !std::all_of(utf8.begin(), utf8.end(), is_ascii)) return string(to_utf16(utf8));
  std::copy(utf8.begin(), utf8.end(), units.begin());
  return string(std::u16string_view(units.data(), utf8.size()));
}

String* Vm::string(std::u16string_view text) {
  // Scanning text by its characters then allocates nothing, and compares them by address.
  static constinit std::array<String*, 128> characters{};
  if (text.size() != 1 || text[0] >= characters.size())
    return make_with_tail<String>(text.size() * sizeof(char16_t), text);
  String*& character = characters[text[0]];
  return character ? character : character = String::intern(text);
}

String* Vm::substring(const String* whole, std::u16string_view part) {
  // A small part would keep too much alive for its size.
  constexpr size_t kLeastShared = 32, kSmallestShare = 16;
  if (part.size() >= std::max(kLeastShared, whole->length() / kSmallestShare)) {
    return make_with_tail<String>(String::kSharingTail, whole, part);
  }
  spend_on_scan(*this, part.size() / 4);
  return string(part);
}

Result<String*> Vm::concat(String* left, String* right) {
  if (left->length() == 0) return right;
  if (right->length() == 0) return left;
  size_t length = size_t{left->length()} + right->length();
  if (length > String::kMaxLength) return range_error("Invalid string length");
  // A short result is cheaper to copy now than to flatten later.
  std::array<char16_t, 20> units;
  if (length > units.size()) return make_with_tail<String>(String::kSharingTail, left, right);
  left->view().copy(units.data(), left->length());
  right->view().copy(units.data() + left->length(), right->length());
  return string(std::u16string_view(units.data(), length));
}

Symbol* Vm::make_symbol(Symbol::Kind kind, String* description) {
  account(sizeof(Symbol));
  spend(16 + (description ? description->length() / 4 : 0));
  return Symbol::intern(kind, description, ++m_symbol_count);
}

Symbol* Vm::symbol(String* description) { return make_symbol(Symbol::Kind::Unique, description); }
Symbol* Vm::private_name(String* description) { return make_symbol(Symbol::Kind::Private, description); }

Object* Vm::object() { return object(builtin(kObjectPrototype)); }

Array* Vm::array(Arguments elements) {
  Object* prototype = builtin(kArrayPrototype);
  constexpr size_t kMostInTail = 32;
  if (elements.size() <= kMostInTail) {
    // An odd number fills the cell's size class.
    uint32_t capacity = std::max<uint32_t>(elements.size(), 2) | 1;
    return make_with_tail<Array>(capacity * sizeof(Value), prototype, capacity, elements);
  }
  auto* array = make<Array>(prototype);
  array->reserve(*this, elements.size());
  for (Value element : elements) array->push(*this, element);
  return array;
}

Object* Vm::make_builtin(const Builtin& builtin) {
  if (builtin.slot == 0) builtin.slot = ++slots_given;
  Object* made = make_bare(*this, builtin);
  constexpr size_t kUsualCount = 32;
  if (builtin.slot >= m_builtins.size()) m_builtins.resize(slots_given + kUsualCount);
  m_builtins[builtin.slot] = made;
  made->attach(*this, std::make_unique<BuiltinTable>(builtin));
  return made;
}

Object* Vm::make_global() {
  m_global = object();
  m_global->attach(*this, std::make_unique<BuiltinTable>(kGlobal, m_host.globals()));
  return m_global;
}

Object* Vm::error(const Builtin& constructor, std::string_view message) {
  Value text = has_holes(message) ? from_symbolic_text(*this, message) : string(message);
  return make<Error>(*this, builtin(*constructor.prototype), text);
}

Thrown Vm::type_error(std::string_view message) { return raise(kTypeError, message); }
Thrown Vm::range_error(std::string_view message) { return raise(kRangeError, message); }
Thrown Vm::stack_overflow() { return range_error("Maximum call stack size exceeded"); }

void Vm::refuse(std::string construct, std::string hint) {
  throw Diagnostic{Diagnostic::Kind::Unmodelled, std::move(construct), current_site(), std::move(hint)};
}

void Vm::collect() {
  m_heap.collect();
  // Copying and collecting take no steps.
  check_time();
}

void Vm::check_limits() {
  if (m_steps > m_limits.steps) reach_limit(*this, fmt::format("the snippet takes more than {} steps", m_limits.steps));
  m_next_check = std::min(m_limits.steps, m_steps + kStepsBetweenChecks);
  check_time();
}

void Vm::check_time() {
  double seconds = m_limits.allowed_seconds();
  if (m_limits.collect_always || !m_stopwatch.has_passed(seconds - m_limits.seconds_used)) return;
  reach_limit(*this, fmt::format("the snippet computes for more than {:g} s", seconds));
}

void Vm::out_of_memory() {
  reach_limit(*this, fmt::format("the snippet needs more than {} MiB of memory", m_limits.heap_bytes >> 20));
}

void Vm::check_joined_length(size_t units) { check_built_text(*this, static_cast<double>(units)); }

void Vm::run_microtasks(uint64_t most) {
  bool is_safe_point = !is_running();
  Microtask outer = m_running_microtask;
  for (; most > 0 && !m_microtasks.empty(); --most) {
    spend(1);
    m_running_microtask = m_microtasks.pop();
    if (is_safe_point) collect_if_due();
    if (m_observer) m_observer->microtask_started(m_running_microtask.job);
    m_running_microtask.run(*this);
  }
  m_running_microtask = outer;
}

void Vm::trace_roots(Tracer& tracer) const {
  tracer.visit(m_global);
  // Slots are given out as the process goes on, so only those in use say anything about this run.
  for (size_t slot = 0; slot < m_builtins.size(); ++slot) {
    if (!m_builtins[slot]) continue;
    tracer.scalar(slot);
    tracer.visit(m_builtins[slot]);
  }
  tracer.visit(m_exception);
  m_running_microtask.trace(tracer);
  tracer.scalar(m_microtasks.size());
  for (size_t i = 0; i < m_microtasks.size(); ++i) m_microtasks[i].trace(tracer);
  if (m_rooted_call) m_rooted_call->trace_all(tracer);
  m_interpreter->trace(tracer);
  m_host.trace(tracer);
}

}  // namespace tickorder::js
