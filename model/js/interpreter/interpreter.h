#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/js/interpreter/frame.h"

namespace tickorder::js {

/// One run's call stack, and the loop that executes bytecode. A call from JavaScript to JavaScript takes no native
/// stack: it pushes a Frame, whose registers begin where the caller laid out the arguments.
class Interpreter {
 public:
  explicit Interpreter(Vm& vm);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  /// Whether the native caller holds references that the collector cannot see.
  enum class Caller : uint8_t { HoldsReferences, IsRooted };

  Result<Value> evaluate(const analyzer::Program& program, Value self, Arguments wrapper);
  /// Calls `function`, or constructs with it if there is a `new_target`. It is known to allow that.
  Result<Value> invoke(Object* function, Value self, Arguments arguments, Object* new_target, Caller caller);
  /// Goes on from the await or yield at which `coroutine` stands, until it next suspends or ends.
  Result<Value> resume(Coroutine& coroutine, analyzer::Resumption how, Value value, Caller caller);

  bool is_running() const { return m_frame != m_bottom; }
  /// For a job of the event loop's, which holds no references unless it runs inside other JavaScript.
  Caller job_caller() const { return is_running() ? Caller::HoldsReferences : Caller::IsRooted; }
  std::vector<StackEntry> stack(size_t most) const;
  Site current_site() const;
  void trace(Tracer& tracer) const;

  bool in_busy_wait() const;
  void note_waited() { ++m_waits; }
  int32_t waits() const { return m_waits; }
  /// Rises whenever a closure or a native function with effects is entered.
  uint64_t activity() const { return m_entries + m_vm.effects(); }

  /// Null if no script has declared it.
  GlobalVariable* find_global(Key name);
  void declare_global(Key name, bool is_constant);
  /// Keeps a literal's value for the rest of the run.
  void keep(Value literal) { m_literals.push_back(literal); }

  /// Serve every test of whether an array is iterated in the built-in way.
  ReadCache iterator_method, iterator_next, iterator_return;
  ReadCache result_done, result_value;
  /// For each private method, what its receiver must be: "an instance of class A".
  std::unordered_map<const Symbol*, std::string> private_brands;

 private:
  struct Memory;
  class Entry;

  /// V8 gives JavaScript 984 KB of stack. A call takes its registers, and this many words more.
  static constexpr uint32_t kStackWords = 125'500;
  static constexpr uint32_t kFrameWords = 6;
  static constexpr uint32_t kNativeWords = 10;

  /// Runs the newest frame until it returns, suspends or throws. If `throwing`, it starts with the throw in progress.
  Result<Value> execute(bool throwing);
  /// Finds the handler for the throw in progress, dropping frames down to and including `entry`. False if none has one.
  bool unwind(const Frame* entry);

  /// Pushes a frame over a call that is laid out from `base`.
  Result<> enter(Closure& closure, Value* base, int32_t count, Object* new_target);
  bool has_room(uint32_t words) const { return m_frame->weight + words <= kStackWords; }
  bool has_room(const analyzer::Code& code) const { return has_room(code.register_count + kFrameWords); }
  /// The part of that which every call needs. Registers from `filled` on become undefined.
  Frame* push(Closure& closure, Value* base, int32_t filled, Object* new_target) {
    LinkedCode* linked = closure.linked();
    const analyzer::Code& code = *linked->code;
    Value* top = base + code.register_count;
    for (Value* unused = base + filled; unused < top; ++unused) *unused = Value();
    uint32_t weight = m_frame->weight + code.register_count + kFrameWords;
    *++m_frame = {linked, code.instructions.data(), base, top, &closure, new_target, nullptr, weight};
    ++m_entries;
    if (code.has_effects) m_vm.note_effect();
    return m_frame;
  }
  /// The same as enter() for a plain call, or false if there is more to do than push a frame.
  bool push_quickly(Closure& closure, Value* base, int32_t count) {
    if (!closure.linked()->enters_quickly || !has_room(closure.code())) [[unlikely]] {
      return false;
    }
    push(closure, base, analyzer::kFirstArgument + std::min(count, closure.code().parameter_count), nullptr);
    return true;
  }
  Result<Value> call_native(Object* function, const Call& call) {
    if (!has_room(kNativeWords)) return m_vm.stack_overflow();
    Frame* caller = m_frame++;
    m_frame->linked = nullptr;
    m_frame->function = function;
    m_frame->top = caller->top;
    m_frame->weight = caller->weight + kNativeWords;
    Result<Value> result = function->call(m_vm, call);
    m_frame = caller;
    return result;
  }
  /// Any Call or New instruction: pushes a frame, or stores a native function's result.
  Result<> call_slowly(Frame& frame);

  /// Counts a step. The frames' registers are all the references there are.
  void safe_point() {
    m_vm.spend(1);
    if (m_vm.heap().wants_collection() && m_may_collect) m_vm.collect_if_due();
  }

  Vm& m_vm;
  Memory* m_memory;
  /// The newest frame. At m_bottom there is none.
  Frame* m_frame;
  Frame* m_bottom;
  bool m_may_collect = true;
  int32_t m_waits = 0;
  uint64_t m_entries = 0;
  /// The functions of each program that has been evaluated.
  std::vector<std::vector<LinkedCode>> m_programs;
  Values m_literals;
  std::vector<std::unique_ptr<GlobalVariable>> m_globals;
  std::unordered_map<uint64_t, GlobalVariable*> m_globals_by_key;
};

}  // namespace tickorder::js
