#include "model/js/interpreter/interpreter.h"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <utility>

#include "analyzer/program.h"
#include "model/js/interpreter/arguments.h"
#include "model/js/interpreter/coroutine.h"
#include "model/js/interpreter/messages.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"

namespace tickorder::js {

using analyzer::kFirstArgument;
using analyzer::kNoRegister;
using analyzer::kThisRegister;

/// Native functions see their arguments in place, so the registers never move. Only the pages in use are touched.
struct Interpreter::Memory {
  /// The last run's, for the next.
  static inline Memory* spare = nullptr;

  static Memory* take() { return spare ? std::exchange(spare, nullptr) : new Memory; }
  static void give_back(Memory* memory) { delete std::exchange(spare, memory); }
  Value* registers() { return reinterpret_cast<Value*>(words); }

  Frame frames[kStackWords / (kFrameWords + kFirstArgument) + 1];
  alignas(Value) std::byte words[kStackWords * sizeof(Value)];
};

/// Native code's way in. It restores the stack even if a Diagnostic or the host ends the call.
class Interpreter::Entry {
 public:
  Entry(Interpreter& interpreter, Caller caller)
      : m_interpreter(interpreter), m_frame(interpreter.m_frame), m_may_collect(interpreter.m_may_collect) {
    if (caller == Caller::HoldsReferences) interpreter.m_may_collect = false;
  }
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  ~Entry() {
    m_interpreter.m_frame = m_frame;
    m_interpreter.m_may_collect = m_may_collect;
  }

 private:
  Interpreter& m_interpreter;
  Frame* m_frame;
  bool m_may_collect;
};

Interpreter::Interpreter(Vm& vm) : m_vm(vm), m_memory(Memory::take()), m_frame(m_memory->frames), m_bottom(m_frame) {
  *m_bottom = {.top = m_memory->registers()};
}

Interpreter::~Interpreter() { Memory::give_back(m_memory); }

Result<Value> Interpreter::evaluate(const analyzer::Program& program, Value self, Arguments wrapper) {
  TRY(check_regexps(m_vm, program));
  std::vector<LinkedCode>& functions = m_programs.emplace_back(program.functions.size());
  for (size_t id = 0; id < functions.size(); ++id) functions[id].code = program.functions[id].get();
  Object* top_level = Closure::create(m_vm, &functions[program.entry->id], nullptr);
  if (program.has_prelude) {
    top_level = TRY(invoke(top_level, self, wrapper, nullptr, Caller::HoldsReferences)).as_object();
  }
  return invoke(top_level, self, wrapper, nullptr, job_caller());
}

Result<Value> Interpreter::invoke(Object* function, Value self, Arguments arguments, Object* new_target,
                                  Caller caller) {
  TRY(m_vm.check_stack());
  Entry entry(*this, caller);
  m_vm.spend(1);
  if (arguments.size() > kStackWords || !has_room(arguments.size() + kFirstArgument)) return m_vm.stack_overflow();
  if (function->kind() != ObjectKind::Closure) return call_native(function, {self, arguments, function, new_target});
  Value* base = m_frame->top;
  base[analyzer::kCalleeRegister] = function;
  base[kThisRegister] = self;
  auto count = static_cast<int32_t>(arguments.size());
  for (int32_t i = 0; i < count; ++i) base[kFirstArgument + i] = arguments[i];
  auto& closure = *static_cast<Closure*>(function);
  if (new_target || !push_quickly(closure, base, count)) TRY(enter(closure, base, count, new_target));
  return execute(false);
}

Result<Value> Interpreter::resume(Coroutine& coroutine, analyzer::Resumption how, Value value, Caller caller) {
  Closure& closure = coroutine.closure();
  TRY(m_vm.check_stack());
  if (!has_room(closure.code())) return m_vm.stack_overflow();
  Entry entry(*this, caller);
  m_vm.spend(1);
  Value* base = m_frame->top;
  Frame& frame = *push(closure, base, coroutine.restore(base), nullptr);
  frame.coroutine = &coroutine;
  frame.pc = coroutine.pc();

  bool throwing = frame.pc->op == analyzer::Op::Await && how == analyzer::Resumption::Throw;
  if (throwing) {
    static_cast<void>(m_vm.raise(value));
  } else {
    if (frame.pc->op != analyzer::Op::StartGenerator) frame.a() = value;
    if (frame.pc->op == analyzer::Op::Yield) (&frame.a())[1] = Value::integer(static_cast<int32_t>(how));
    ++frame.pc;
  }
  Result<Value> result = execute(throwing);
  if (coroutine.state() == Coroutine::State::Running) coroutine.finish();
  return result;
}

Result<> Interpreter::enter(Closure& closure, Value* base, int32_t count, Object* new_target) {
  LinkedCode& linked = *closure.linked();
  const analyzer::Code& code = *linked.code;
  if (!has_room(code)) return m_vm.stack_overflow();
  if (code.is_class && !new_target) return class_needs_new(m_vm, closure);
  if (!linked.has_tables) linked.make_tables();

  Arguments arguments(base + kFirstArgument, count);
  int32_t named = std::min(count, code.parameter_count);
  Value rest = code.rest_register == kNoRegister ? Value() : m_vm.array(arguments.subspan(named));
  Value all = code.arguments_register == kNoRegister ? Value() : make_arguments(m_vm, closure, arguments);
  push(closure, base, kFirstArgument + named, new_target);
  if (!rest.is_undefined()) base[code.rest_register] = rest;
  if (!all.is_undefined()) base[code.arguments_register] = all;

  if (new_target && !code.is_derived) {
    // With the frame in place, so that a getter's own frame cannot overwrite the arguments.
    Result<Value> prototype = linked.prototype.get(m_vm, new_target, "prototype"_key);
    if (prototype.threw()) {
      --m_frame;
      return Thrown{};
    }
    Object* inherited = prototype.value().is_object() ? prototype.value().as_object() : m_vm.builtin(kObjectPrototype);
    base[kThisRegister] = m_vm.object(inherited, code.instance_size);
  }
  return {};
}

Result<> Interpreter::call_slowly(Frame& frame) {
  Value* base = &frame.b();
  Object* new_target = nullptr;
  if (frame.pc->op == analyzer::Op::New) {
    if (!is_constructor(base[0])) return not_a_constructor(m_vm, frame);
    new_target = base[frame.flag() & analyzer::kHasReceiver ? 1 : 0].as_object();
  } else if (!is_callable(base[0])) {
    return not_a_function(m_vm, frame);
  }
  if (new_target || !(frame.flag() & analyzer::kHasReceiver)) base[kThisRegister] = Value();

  Arguments arguments(base + kFirstArgument, frame.pc->c);
  bool spreads = frame.flag() & analyzer::kSpreads;
  if (spreads) {
    auto* list = static_cast<Array*>(arguments[0].as_object());
    if (!has_room(std::min(list->length(), kStackWords))) return m_vm.stack_overflow();
    arguments = list->elements();
  }
  Object* function = base[0].as_object();
  if (function->kind() != ObjectKind::Closure) {
    frame.a() = TRY(call_native(function, {base[kThisRegister], arguments, function, new_target}));
    return {};
  }
  if (spreads) std::copy(arguments.begin(), arguments.end(), base + kFirstArgument);
  return enter(*static_cast<Closure*>(function), base, static_cast<int32_t>(arguments.size()), new_target);
}

bool Interpreter::unwind(const Frame* entry) {
  for (; m_frame >= entry; --m_frame) {
    const analyzer::Handler* handler = m_frame->code().handler_at(m_frame->pc);
    if (!handler) continue;
    m_frame->registers[handler->exception] = m_vm.take_exception();
    m_frame->pc = &m_frame->code().instructions[handler->target];
    return true;
  }
  return false;
}

std::vector<StackEntry> Interpreter::stack(size_t most) const {
  std::vector<StackEntry> entries;
  for (const Frame* frame = m_frame; frame != m_bottom && entries.size() < most; --frame) {
    if (!frame->linked) {
      entries.push_back({frame->function});
      continue;
    }
    const analyzer::Code& code = frame->code();
    bool resumed = frame->coroutine && frame->coroutine->has_resumed();
    entries.push_back({code.is_top_level ? nullptr : frame->function, code.site_at(frame->pc), resumed});
  }
  return entries;
}

Site Interpreter::current_site() const {
  for (const Frame* frame = m_frame; frame != m_bottom; --frame) {
    if (frame->linked) return frame->code().site_at(frame->pc);
  }
  return {};
}

bool Interpreter::in_busy_wait() const {
  // Above the loop's frame there may be a clock's native function, and the helpers through which it is called.
  constexpr int kMostFrames = 7;
  for (const Frame* frame = m_frame; frame != m_bottom && m_frame - frame < kMostFrames; --frame) {
    if (!frame->linked) continue;
    uint32_t index = frame->code().index_of(frame->pc);
    for (const analyzer::BusyRange& range : frame->code().busy_ranges) {
      if (range.begin <= index && index < range.end) return frame->registers[range.armed].as_boolean();
    }
  }
  return false;
}

GlobalVariable* Interpreter::find_global(Key name) {
  auto found = m_globals_by_key.find(name.bits());
  return found == m_globals_by_key.end() ? nullptr : found->second;
}

void Interpreter::declare_global(Key name, bool is_constant) {
  m_globals.push_back(std::make_unique<GlobalVariable>(GlobalVariable{.name = name, .is_constant = is_constant}));
  m_globals_by_key[name.bits()] = m_globals.back().get();
  // Earlier scripts may have found the name on the global object, which it now hides.
  for (size_t earlier = 0; earlier + 1 < m_programs.size(); ++earlier) {
    for (LinkedCode& function : m_programs[earlier]) {
      for (NameCache& cache : function.names) {
        if (cache.key == name) cache = {};
      }
    }
  }
}

void Interpreter::trace(Tracer& tracer) const {
  // A caller's registers may reach past its callee's.
  const Value* top = m_bottom->top;
  for (const Frame* frame = m_bottom + 1; frame <= m_frame; ++frame) {
    tracer.visit(frame->function);
    if (!frame->linked) continue;
    tracer.scalar(reinterpret_cast<uintptr_t>(frame->pc));
    tracer.visit(frame->new_target);
    tracer.visit(frame->coroutine);
    top = std::max<const Value*>(top, frame->top);
  }
  tracer.visit_all(Arguments(m_bottom->top, top));
  tracer.visit_all(m_literals);
  for (const std::unique_ptr<GlobalVariable>& global : m_globals) {
    global->name.trace(tracer);
    tracer.visit(global->value);
  }
}

}  // namespace tickorder::js
