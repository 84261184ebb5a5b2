#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "analyzer/bytecode/opcodes.h"
#include "analyzer/source.h"

namespace tickorder::analyzer {

struct Node;
struct Program;
struct Scope;

/// A string, or else a node of the syntax tree.
struct Literal {
  std::u16string_view text;
  const Node* node = nullptr;
};

/// Where the instructions from `pc` to the next Place came from.
struct Place {
  uint32_t pc = 0;
  Span span;
  /// The expression that an error message names, if any: the callee, the variable, the thing iterated.
  const Node* subject = nullptr;
};

/// A throw from `begin` up to `end` goes on at `target`.
struct Handler {
  uint32_t begin = 0;
  uint32_t end = 0;
  uint32_t target = 0;
  Register exception = 0;
};

/// Instructions that test the clock in a busy-wait. They count as one only once `armed` holds true.
struct BusyRange {
  uint32_t begin = 0;
  uint32_t end = 0;
  Register armed = 0;
};

/// A loop that only counts. SkipRounds finds the bound in its first register, and each counter in those after it.
struct CountedLoop {
  enum class Test : uint8_t { Less, LessEqual, Greater, GreaterEqual, NotEqual, NotMultiple };
  struct Counter {
    /// What a round adds to it: `step`, plus `offset` and the first counter if it `sums`.
    double step = 0;
    bool sums = false;
    double offset = 0;
    /// Only running every round would tell its value, so skipping rounds loses it.
    bool is_irregular = false;
  };

  /// The loop goes on while the first counter, plus `test_offset`, stands in this relation to the bound.
  Test test = Test::Less;
  double test_offset = 0;
  std::vector<Counter> counters;
  /// How many functions of Math a round calls.
  int calls = 0;

  bool has_irregular_counter() const;
};

/// One compiled function.
struct Code {
  std::vector<Instruction> instructions;
  Register register_count = 0;
  int32_t parameter_count = 0;
  /// Filled on entry, before the arguments past the parameters are lost.
  Register rest_register = kNoRegister;
  Register arguments_register = kNoRegister;
  /// What an async function returns when it first suspends.
  Register promise_register = kNoRegister;
  /// A guess at how many properties `new` gives an object.
  uint32_t instance_size = 3;

  /// It assigns to a property, or to a variable that other code may already see.
  bool has_effects = false;
  /// It is a class, or fills one of the two registers above.
  bool has_slow_entry = false;
  bool is_strict = false;
  bool is_async = false;
  bool is_generator = false;
  bool is_constructor = false;
  bool is_class = false;
  bool is_derived = false;
  bool is_top_level = false;
  bool maps_arguments = false;

  const Program* program = nullptr;
  /// Its place in Program::functions.
  uint32_t id = 0;
  Site site;
  /// What `toString` gives: in TypeScript, the text at `site` with its types blanked.
  std::string_view text;
  /// "get " or "set ", to go before the name.
  std::u16string_view name_prefix;
  std::u16string_view name;
  /// The function's `length`.
  uint32_t length = 0;

  /// One for each instruction that names a property or a global, so that each has a cache of its own.
  std::vector<std::u16string_view> names;
  std::vector<Literal> literals;
  std::vector<Place> places;
  /// Inner ones come first.
  std::vector<Handler> handlers;
  std::vector<BusyRange> busy_ranges;
  std::vector<CountedLoop> counted_loops;
  /// For mapped arguments: each parameter's slot, or -1 where a later one has the same name.
  std::vector<int32_t> parameter_slots;
  /// For a script: what DeclareGlobals declares.
  const Scope* globals = nullptr;

  uint32_t index_of(const Instruction* pc) const { return static_cast<uint32_t>(pc - instructions.data()); }
  const Place& place_at(const Instruction* pc) const;
  Site site_at(const Instruction* pc) const { return {site.source, place_at(pc).span}; }
  /// Null if a throw there leaves the function.
  const Handler* handler_at(const Instruction* pc) const;
};

}  // namespace tickorder::analyzer
