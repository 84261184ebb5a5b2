#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/diagnostic.h"
#include "model/js/builtin.h"
#include "model/js/heap.h"
#include "model/js/host.h"
#include "model/js/microtask.h"
#include "model/js/stopwatch.h"
#include "model/runtimes/runtime.h"

namespace tickorder::analyzer {
struct Program;
}

namespace tickorder::js {

class Interpreter;
class RootedCall;

struct Limits {
  static constexpr uint64_t kUsualSteps = 200'000'000;

  /// Calls, loop rounds and jobs, plus what built-ins spend on long inputs.
  uint64_t steps = kUsualSteps;
  size_t heap_bytes = size_t{512} << 20;
  /// For tests: collect at every safe point.
  bool collect_always = false;
  /// Processor time, for a run whose steps are unusually dear.
  double seconds = 2;
  /// What earlier runs of the same snippet have taken of that.
  double seconds_used = 0;

  /// The time grows with `steps` above kUsualSteps.
  double allowed_seconds() const { return seconds * std::max(1.0, static_cast<double>(steps) / kUsualSteps); }
};

/// One call in progress.
struct StackEntry {
  /// Null for the top level of a script or module.
  Object* function = nullptr;
  /// The call, await or throw that it is executing. Empty for a native function.
  Site site;
  /// It has been suspended by await or yield before now.
  bool resumed = false;
};

/// One run's JavaScript world: a heap, a realm, a call stack and a microtask queue.
/// A usual snippet makes several, so making and dropping one must cost only microseconds.
class Vm final : public Roots {
 public:
  Vm(Host& host, Dialect& dialect, const Limits& limits, JobObserver* observer = nullptr);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  Host& host() const { return m_host; }
  JobObserver* observer() const { return m_observer; }
  bool has(const Difference& difference) { return m_dialect.has(difference); }
  const Dialect& dialect() const { return m_dialect; }
  Interpreter& interpreter() const { return *m_interpreter; }
  Heap& heap() { return m_heap; }
  const Limits& limits() const { return m_limits; }

  // Making values

  template <class T, class... Args>
  T* make(Args&&... args) {
    return m_heap.make<T>(0, std::forward<Args>(args)...);
  }
  /// The same, followed by raw memory: see tail_of.
  template <class T, class... Args>
  T* make_with_tail(size_t tail_bytes, Args&&... args) {
    return m_heap.make<T>(tail_bytes, std::forward<Args>(args)...);
  }
  /// Counts memory that a cell holds outside the heap, such as a vector's, towards collection and the limit.
  /// The cell also overrides Cell::owned_bytes.
  void account(size_t bytes) { m_heap.account(bytes); }
  /// Only at a safe point.
  void collect_if_due() {
    if (m_heap.wants_collection()) collect();
  }

  String* string(std::string_view utf8);
  String* string(std::u16string_view text);
  /// `part` lies within the view of `whole`.
  String* substring(const String* whole, std::u16string_view part);
  /// Too long a result is the snippet's RangeError.
  Result<String*> concat(String* left, String* right);
  Symbol* symbol(String* description);
  /// The key of a class's #name.
  Symbol* private_name(String* description);
  Object* object();
  /// With room for `capacity` properties before it needs more memory.
  Object* object(Object* prototype, uint32_t capacity = 3) {
    capacity |= 1;  // An odd number fills the cell's size class.
    return make_with_tail<Object>(capacity * sizeof(Value), prototype, capacity);
  }
  Array* array(Arguments elements = {});
  Array* array(std::initializer_list<Value> elements) { return array(Arguments(elements.begin(), elements.size())); }
  /// `body` is `(Vm&, const Call&) -> Result<Value>`. `name` must outlive the Vm.
  template <class Body>
  NativeFunction* function(std::string_view name, int length, const Body& body, int traits = kTakesUnknowns) {
    return make<NativeClosure<Body>>(*this, name, length, traits, body);
  }
  Object* builtin(const Builtin& builtin) {
    Object* made = builtin.slot < m_builtins.size() ? m_builtins[builtin.slot] : nullptr;
    return made ? made : make_builtin(builtin);
  }
  Object* global() { return m_global ? m_global : make_global(); }

  // Throwing and refusing

  /// `constructor` is kTypeError or one of its kin.
  Object* error(const Builtin& constructor, std::string_view message);
  Thrown raise(Value exception) { return raise_from(exception, current_site()); }
  /// Throws as from `site`: to go on with a throw after a `finally`.
  Thrown raise_from(Value exception, Site site) {
    m_exception = exception;
    m_throw_site = site;
    return {};
  }
  Thrown raise(const Builtin& constructor, std::string_view message) { return raise(error(constructor, message)); }
  Thrown type_error(std::string_view message);
  Thrown range_error(std::string_view message);
  /// "Maximum call stack size exceeded".
  Thrown stack_overflow();
  /// For native code that may recur without bound: throws stack_overflow() if the native stack is nearly used up.
  Result<> check_stack() {
    if (reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) < m_stack_floor) return stack_overflow();
    return {};
  }
  /// Catches the throw in progress.
  Value take_exception() { return std::exchange(m_exception, Value()); }
  /// Where the last throw began.
  Site throw_site() const { return m_throw_site; }
  /// Ends the run with a Diagnostic at the current site: `construct` is real, and is not modelled.
  [[noreturn]] void refuse(std::string construct, std::string hint = {});

  // Running code

  /// Runs the top level. A module with top-level await gives a promise. `wrapper` is CommonJS's five arguments.
  Result<Value> evaluate(const analyzer::Program& program, Value self = {}, Arguments wrapper = {});
  Result<Value> call(Value callee, Value self, Arguments arguments);
  Result<Value> call(Value callee, Value self = {}, std::initializer_list<Value> arguments = {}) {
    return call(callee, self, Arguments(arguments.begin(), arguments.size()));
  }
  /// As call(), but the collector may run inside: the caller holds no reference that Host::trace does not reach.
  Result<Value> call_at_safe_point(Value callee, Value self, Arguments arguments);
  /// `new_target` defaults to `constructor`.
  Result<Object*> construct(Value constructor, Arguments arguments, Object* new_target = nullptr);

  void queue_microtask(Value callback, JobId job) { queue_microtask({.job = job, .function = callback}); }
  void queue_microtask(const Microtask& task) {
    if (m_microtasks.is_full()) account(m_microtasks.grow());
    m_microtasks.push(task);
  }
  /// Runs microtasks until there are none, or `most` have run. A safe point, unless JavaScript is running.
  void run_microtasks(uint64_t most = UINT64_MAX);
  bool has_microtasks() const { return !m_microtasks.empty(); }
  const MicrotaskQueue& microtasks() const { return m_microtasks; }

  /// The calls in progress, innermost first, native ones included.
  std::vector<StackEntry> stack(size_t most) const;
  /// The innermost place in the snippet's own code.
  Site current_site() const;
  bool is_running() const;
  /// Whether a loop that does nothing but wait for the clock is testing it. The comparison may then be answered by
  /// moving the clock on until its outcome can change no more, followed by note_waited().
  bool in_busy_wait() const;
  /// Says that rounds of the busy-wait were skipped, so that what they count becomes unknown.
  void note_waited();

  // Measuring work

  /// Reaching the limit ends the run with a Diagnostic.
  void spend(uint64_t steps) {
    m_steps += steps;
    if (m_steps > m_next_check) check_limits();
  }
  uint64_t steps() const { return m_steps; }
  /// Rises whenever code that may change existing state starts or resumes: a native function without kPure, or a
  /// function that assigns to a property or to a variable outside itself. While it stands still, only promises change.
  uint64_t effects() const { return m_effects; }
  void note_effect() { ++m_effects; }
  /// Visits all roots, the host's included, in an order that depends only on the state.
  void trace_roots(Tracer& tracer) const override;
  /// What any Tracer's visit_words should do: visits each word as the cell that it refers to, or as a scalar.
  void trace_words(Tracer& tracer, const void* memory, size_t size) const { m_heap.trace_words(tracer, memory, size); }
  [[noreturn]] void out_of_memory() override;
  void check_joined_length(size_t units) override;

 private:
  friend class RootedCall;

  Object* make_builtin(const Builtin& builtin);
  Object* make_global();
  Symbol* make_symbol(Symbol::Kind kind, String* description);
  void collect();
  void check_limits();
  void check_time();

  Host& m_host;
  Dialect& m_dialect;
  JobObserver* m_observer;
  Limits m_limits;
  uint64_t m_steps = 0;
  /// The step after which the limits are next looked at.
  uint64_t m_next_check;
  Stopwatch m_stopwatch;
  const RootedCall* m_rooted_call = nullptr;
  uint64_t m_effects = 0;
  uintptr_t m_stack_floor;
  uint32_t m_symbol_count = 0;
  Value m_exception;
  Site m_throw_site;
  Heap m_heap;
  /// By Builtin::slot.
  std::vector<Object*> m_builtins;
  Object* m_global = nullptr;
  MicrotaskQueue m_microtasks;
  Microtask m_running_microtask;
  std::unique_ptr<Interpreter> m_interpreter;
};

}  // namespace tickorder::js
