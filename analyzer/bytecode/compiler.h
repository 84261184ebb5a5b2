#pragma once

#include <functional>
#include <vector>

#include "analyzer/bytecode/emitter.h"
#include "analyzer/bytecode/idle_loops.h"
#include "analyzer/program.h"
#include "analyzer/syntax/parse.h"

namespace tickorder::analyzer {

/// Fills in the program's functions, entry and call sites.
void compile(const Tree& tree, Program& program);

/// What the compilers of all a program's functions share.
struct Compilation {
  const Tree& tree;
  Program& program;
  /// By Binding::id: its slot if it is captured, and otherwise its register.
  std::vector<int32_t> locations;
  /// By Scope::id: the register that holds its environment, if it has one.
  std::vector<Register> environments;
  ClockReaders clock_readers;
};

/// What a function takes from the place where it is written.
struct Surroundings {
  /// The name of what an anonymous function is assigned to.
  Text name;
  /// For a constructor.
  const Class* owner = nullptr;
};

/// Compiles one function. The headings name the files that hold its parts.
class Compiler : Emitter {
 public:
  /// Adds `function` to the program, and gives its id.
  static int32_t compile(Compilation& compilation, const Function& function, const Surroundings& surroundings);

 private:
  /// A scope's variables, for as long as it lives.
  class Entered {
   public:
    Entered(Compiler& compiler, const Scope* scope);
    Entered(const Entered&) = delete;
    Entered& operator=(const Entered&) = delete;
    ~Entered();

   private:
    Compiler& m_compiler;
    Temporaries m_registers;
    Register m_environment;
    Register m_first_temporary;
  };

  /// Something that can be assigned to, with its operands already evaluated.
  struct Reference {
    enum class Kind : uint8_t { Variable, Named, Keyed, Private, Super };
    Kind kind;
    const Node* node;
    /// For a Variable, the `with` object that has it, or undefined. For Super, `this` is in the next register.
    Register object = kNoRegister;
    Register key = kNoRegister;
  };

  /// Whether a store is a declaration's own.
  enum class Store : uint8_t { Assign, Initialize };

  /// A statement that `break`, `continue` or `return` may leave.
  struct Enclosure {
    Enclosure* outer = nullptr;
    std::vector<Text> labels;
    Label* on_break = nullptr;
    Label* on_continue = nullptr;
    /// Otherwise only a `break` with one of its labels ends it.
    bool takes_plain_break = false;
    /// A subroutine to run on the way out. `link` is its return address, and `link + 1` keeps a returned value.
    Label* cleanup = nullptr;
    Register link = kNoRegister;
  };

  using Emit = std::function<void()>;

  Compiler(Compilation& compilation, Code& code, const Function& function)
      : Emitter(code), m_compilation(compilation), m_function(function) {}

  // functions.cpp
  void describe(const Surroundings& surroundings);
  void function_code(const Class* owner);
  void default_constructor(const Class& owner);
  void reserve_frame();
  void bind_implicit_variables();
  void bind_parameters();
  void map_arguments();
  void import_modules();
  void function_body();
  void finish_derived_constructor();
  void return_value(Register value);
  void closure(const Function& function, const Surroundings& surroundings, Register to);

  // variables.cpp
  void open_scope(const Scope& scope);
  void hoist_functions(const Scope* scope);
  Register register_of(const Binding* binding) const;
  Register register_of(const Node& node) const;
  Register writable_register(const Node& target, Store store) const;
  void access_slot(const Binding& binding, Op own, Op outer, Register value, bool unchecked = false);
  void load_binding(const Binding& binding, Register to, bool unchecked = false);
  void store_binding(const Binding& binding, Register value);
  void load_this(const Binding& binding, Span span, Register to);
  Register search_with_objects(const Identifier& name);
  void load_variable(const Identifier& name, Register with_object, Register to, bool may_be_undeclared = false);
  void store_variable(const Identifier& name, Register with_object, Register value, Store store);
  void assign_declared(const Identifier& name, Register value);

  // expressions.cpp
  bool is_temporary(Register where) const { return where >= m_first_temporary; }
  Register scratch(Register to) { return to != kNoRegister && is_temporary(to) ? to : allocate(); }
  void evaluate(const Node& node, Register to);
  void evaluate_in_steps(const Node& node, Register to);
  void evaluate_named(const Node& node, Text name, Register to);
  Register operand(const Node& node, Register spare = kNoRegister);
  Register operand_before(const Node& node, const Node* later, Register spare = kNoRegister);
  void discard(const Node& node);
  void branch(const Node& test, bool outcome, Label& target);
  void compare(const Binary& node, bool outcome, Label& target);
  void test_to_boolean(const Node& test, Register to);
  void unary(const Unary& node, Register to);
  void binary(const Binary& node, Register to);
  void operate(BinaryOp op, Span span, Register to, Register left, const Node& right);
  void short_circuit(LogicalOp op, Register value, Label& end);
  void template_string(const Template& node, Register to);

  // references.cpp
  Reference reference(const Node& target, const Node* later, Register spare = kNoRegister);
  Reference super_reference(const Member& member);
  void load(const Reference& source, Register to);
  void store(const Reference& target, Register value, Store store = Store::Assign);
  void assignment(const Assignment& node, Register to);
  void assign(const Node& target, const Node& value, Store store, Register to);
  void update(const Update& node, Register to);
  void delete_reference(const Node& target, Register to);

  // patterns.cpp
  void destructure(const Node& pattern, Register value, Store store, const Node* source);
  void bind_element(const Node& element, Store store, const std::function<void(Register)>& fetch,
                    const Node* source = nullptr);
  void array_pattern(const ArrayPattern& pattern, Register value, Store store, const Node* source);
  void object_pattern(const ObjectPattern& pattern, Register value, Store store, const Node* source);

  // calls.cpp
  Register call_base(Register to);
  void chain(const Emit& links, const Emit& when_cut);
  void skip_chain_if_nullish(Register value);
  bool load_callee(const Node& callee, Register base);
  void finish_call(Op op, uint8_t form, Register to, Register base, List<Node> arguments, Span span,
                   const Node* callee);
  void call(const Call& node, Register to);
  void super_call(const Call& node, Register to);
  void construct(const New& node, Register to);
  void tagged_template(const TaggedTemplate& node, Register to);

  // literals.cpp
  void array_literal(List<Node> elements, Iteration use, Register to);
  void object_literal(const Object& node, Register to);
  void property_key(const Key& key, Register to);
  void keyed_function(const Node& value, const Key& key, Register key_value, uint8_t definition, Register to);
  void set_home_object(const Function& method, Register closure, Register home);
  void class_definition(const Class& node, Text name, Register to);
  void class_member(const ClassMember& member, Register constructor);

  // statements.cpp
  void statements(List<Node> body);
  void block(List<Node> body, Span whole);
  void statement(const Node& node);
  void declaration(const VariableDeclaration& node);
  void if_statement(const If& node);
  void switch_statement(const Switch& node);
  void labelled(const Labelled& node);
  void with_statement(const With& node);
  void try_statement(const Try& node);
  void try_catch(const Try& node);
  void enclose(Enclosure enclosure, const Emit& body);
  void with_cleanup(const Emit& body, const Emit& cleanup, const Emit& cleanup_after_throw);
  void leave(Text label, bool continues);
  void return_statement(const Return& node);
  void unwind_and_return(Register value);

  // loops.cpp
  void loop(const Node& node, std::vector<Text> labels);
  void plain_loop(const Loop& loop, std::vector<Text> labels);
  void skip_idle_rounds(const IdleLoop& idle, Register watch);
  void blur(const Identifier& name, Blurring blurring);
  void forget_irregular_counters(const IdleLoop& idle, Register has_skipped);
  void busy_test(const Node& test, bool outcome, Label& target);
  void busy_step(const Emit& step);
  void for_each(const ForEach& node, std::vector<Text> labels);
  void await_item(Register iterator, Span span, Register item, Label& at_end);
  void for_each_round(const ForEach& node, Register item);
  void closing_iterator(Register iterator, bool is_async, Span span, const Emit& body);

  // resources.cpp
  void with_resources(List<Node> declarations, Span span, const Emit& body);
  void noting_failure(Register resources, const Emit& body);
  void dispose(Register resources, bool awaits, Span span);
  void take_resource(const VariableDeclaration& node, const Node& name);

  // coroutines.cpp
  void await(Register to, Register value, Span span);
  void await_if(Quirk quirk, Register value, Span span);
  void yield(const Yield& node, Register to);
  void delegate(const Yield& node, Register to);
  void jump_if_resumed_by(Resumption how, bool outcome, Register sent, Label& target);
  void call_iterator(Register base, int32_t argument_count, Span span);
  void call_next(Register iterator, Register argument, Span span, Register to);
  void call_if_present(Register iterator, Text method, Register argument, Span span, Register to, Label& absent);
  void close_iterator(Register iterator, bool is_async, Span span);

  Compilation& m_compilation;
  const Function& m_function;
  Register m_environment = kNoRegister;
  /// Those below it may belong to variables, so an expression writes to one only when nothing else can go wrong.
  Register m_first_temporary = 0;
  uint32_t m_stores_to_this = 0;
  Enclosure* m_enclosure = nullptr;
  /// Where `?.` jumps when it meets null or undefined.
  Label* m_chain_end = nullptr;
  /// In a derived constructor, every `return` jumps here, with its value in m_result.
  Label m_epilogue;
  Register m_result = kNoRegister;
  /// Where the innermost block with `using` declarations keeps what they take.
  Register m_resources = kNoRegister;
  /// The busy-wait being compiled, and its two registers: whether it is armed, and the count of waits at its start.
  const IdleLoop* m_busy_wait = nullptr;
  Register m_busy_state = kNoRegister;
};

}  // namespace tickorder::analyzer
