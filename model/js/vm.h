#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/diagnostic.h"
#include "model/js/builtin.h"
#include "model/js/host.h"
#include "model/runtimes/runtime.h"

namespace tickorder::analyzer {
struct Program;
}

namespace tickorder::js {

class Interpreter;

struct Limits {
  /// Calls, loop rounds and jobs, plus what built-ins spend on long inputs.
  uint64_t steps = 400'000'000;
  size_t heap_bytes = size_t{512} << 20;
  /// For tests: collect at every safe point.
  bool collect_always = false;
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
class Vm {
 public:
  Vm(Host& host, Dialect& dialect, const Limits& limits, JobObserver* observer = nullptr);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  Host& host() const { return m_host; }
  JobObserver* observer() const { return m_observer; }
  bool has(const Difference& difference) { return m_dialect.has(difference); }

  // Making values

  template <class T, class... Args>
  T* make(Args&&... args);
  /// Counts memory that a cell holds outside the heap, such as a vector's, towards collection and the limit.
  void account(size_t bytes);

  String* string(std::string_view utf8);
  String* string(std::u16string_view text);
  /// Too long a result is the snippet's RangeError.
  Result<String*> concat(String* left, String* right);
  Symbol* symbol(String* description);
  Object* object();
  Array* array(Arguments elements = {});
  Array* array(std::initializer_list<Value> elements) { return array(Arguments(elements.begin(), elements.size())); }
  /// `body` is `(Vm&, const Call&) -> Result<Value>`. `name` must outlive the Vm.
  template <class Body>
  NativeFunction* function(std::string_view name, int length, const Body& body, int traits = kTakesUnknowns) {
    return make<NativeClosure<Body>>(*this, name, length, traits, body);
  }
  Object* builtin(const Builtin& builtin);
  Object* global();

  // Throwing and refusing

  /// `constructor` is kTypeError or one of its kin.
  Object* error(const Builtin& constructor, std::string_view message);
  Thrown raise(Value exception);
  Thrown raise(const Builtin& constructor, std::string_view message) { return raise(error(constructor, message)); }
  Thrown type_error(std::string_view message);
  Thrown range_error(std::string_view message);
  /// Catches the throw in progress.
  Value take_exception();
  /// Where the last throw began.
  Site throw_site() const;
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

  void queue_microtask(Value callback, JobId job);
  /// Runs microtasks until there are none. A safe point, unless JavaScript is running.
  void run_microtasks();
  bool has_microtasks() const;

  /// The calls in progress, innermost first, native ones included.
  std::vector<StackEntry> stack(size_t most) const;
  /// The innermost place in the snippet's own code.
  Site current_site() const;
  bool is_running() const;

  // Measuring work

  /// Reaching the limit ends the run with a Diagnostic.
  void spend(uint64_t steps);
  uint64_t steps() const;
  /// Rises whenever code that may change existing state starts or resumes: a native function without kPure, or a
  /// function that assigns to a property or to a variable outside itself. While it stands still, only promises change.
  uint64_t effects() const;
  /// Visits all roots, the host's included, in an order that depends only on the state.
  void trace_roots(Tracer& tracer) const;

 private:
  Host& m_host;
  Dialect& m_dialect;
  JobObserver* m_observer;
};

}  // namespace tickorder::js
