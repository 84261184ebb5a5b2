#include "model/js/interpreter/messages.h"

#include <fmt/core.h>

#include "analyzer/bytecode/queries.h"
#include "model/js/builtins/natives.h"
#include "model/js/intrinsics.h"
#include "model/js/operations.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

using analyzer::Iteration;

std::string text_of(const analyzer::Node& node) { return to_utf8(analyzer::callee_text(node)); }

/// The callee as it is written, or else its value.
std::string callee_name(Vm& vm, const Frame& frame) {
  return frame.subject() ? text_of(*frame.subject()) : describe(vm, frame.b());
}

Thrown not_iterable_expression(Vm& vm, const analyzer::Node& source, std::string_view adjective) {
  if (!source.is<analyzer::Call>()) return vm.type_error(fmt::format("{} is not {}", text_of(source), adjective));
  const analyzer::Node& callee =
      vm.has(differences::kOldestErrorMessages) ? source : *source.as<analyzer::Call>().callee;
  return vm.type_error(fmt::format("{} is not a function or its return value is not {}", text_of(callee), adjective));
}

/// Old versions word it after whatever code is near.
Thrown not_iterable_value(Vm& vm, Value value) {
  return vm.has(differences::kOldErrorMessages) ? unworded_type_error(vm) : not_iterable(vm, value);
}

/// V8 names a declaration's initializer only if the last place that it noted in the code is the initializer's own.
Thrown not_iterable_initializer(Vm& vm, const analyzer::Node& source, Value value) {
  using namespace analyzer;
  const auto* call = source.is<analyzer::Call>() ? &source.as<analyzer::Call>() : nullptr;
  if (call && call->callee->is<Identifier>()) {
    return vm.type_error(text_of(*call->callee) + " is not a function or its return value is not iterable");
  }
  const Node* base = call ? call->callee : &source;
  bool is_member = base->is<analyzer::Member>();
  while (base->is<analyzer::Member>()) base = base->as<analyzer::Member>().object;
  if (is_member && (base->is<Identifier>() || base->is<This>())) return not_iterable_value(vm, value);
  // The kinds up to String are names and plain literals.
  bool is_named = source.kind <= NodeKind::String || source.is<analyzer::Object>() || source.is<Await>() ||
                  (source.is<ForEach>() && !vm.has(differences::kOldestErrorMessages));
  return is_named ? not_iterable_expression(vm, source, "iterable") : unworded_type_error(vm);
}

}  // namespace

Thrown not_a_function(Vm& vm, const Frame& frame) {
  return vm.type_error(callee_name(vm, frame) + " is not a function");
}

Thrown not_a_constructor(Vm& vm, const Frame& frame) {
  const analyzer::Node* callee = frame.subject();
  bool is_super = callee ? callee->is<analyzer::Super>() : frame.code().is_derived;
  if (!is_super) return vm.type_error(callee_name(vm, frame) + " is not a constructor");
  std::string parent = frame.b().is_object() ? facts_of(frame.b().as_object()).name : "";
  std::string child = to_utf8(frame.code().name);
  return vm.type_error(fmt::format("Super constructor {} of {} is not a constructor", parent.empty() ? "null" : parent,
                                   child.empty() ? "anonymous class" : child));
}

Thrown class_needs_new(Vm& vm, Closure& closure) {
  if (closure.code().name.empty() && !vm.has(differences::kOldErrorMessages)) {
    return vm.type_error("Class constructors cannot be invoked without 'new'");
  }
  return vm.type_error(
      fmt::format("Class constructor {} cannot be invoked without 'new'", to_utf8(closure.code().name)));
}

Thrown not_defined(Vm& vm, std::string_view name) {
  return vm.raise(kReferenceError, fmt::format("{} is not defined", name));
}

Thrown not_initialized(Vm& vm, std::string_view name) {
  if (vm.has(differences::kOldestErrorMessages)) return not_defined(vm, name);
  return vm.raise(kReferenceError, fmt::format("Cannot access '{}' before initialization", name));
}

Thrown this_not_initialized(Vm& vm) {
  return vm.raise(kReferenceError,
                  "Must call super constructor in derived class before accessing 'this' or returning from derived "
                  "constructor");
}

Thrown assigns_to_constant(Vm& vm) { return vm.type_error("Assignment to constant variable."); }

Thrown cannot_set(Vm& vm, Value base, Value key) {
  if (vm.has(differences::kOldErrorMessages)) {
    return vm.type_error(fmt::format("Cannot set property '{}' of {}", describe(vm, key), describe(vm, base)));
  }
  return vm.type_error(
      fmt::format("Cannot set properties of {} (setting '{}')", describe(vm, base), describe(vm, key)));
}

Thrown not_destructurable(Vm& vm, const Frame& frame) {
  const auto& pattern = frame.literal().node->as<analyzer::ObjectPattern>();
  const analyzer::Key* first = pattern.properties.empty() ? nullptr : &pattern.properties[0]->key;
  bool is_named = first && !first->computed && first->node->is<analyzer::String>();
  std::string name = is_named ? to_utf8(first->node->as<analyzer::String>().value) : "";
  if (vm.has(differences::kOldestErrorMessages)) {
    return vm.type_error(fmt::format("Cannot destructure {}'undefined' or 'null'.",
                                     is_named ? fmt::format("property `{}` of ", name) : ""));
  }
  std::string source = frame.subject() ? text_of(*frame.subject()) : describe_with_type(vm, frame.a());
  return vm.type_error(fmt::format("Cannot destructure {}'{}' as it is {}.",
                                   is_named ? fmt::format("property '{}' of ", name) : "", source,
                                   describe(vm, frame.a())));
}

Thrown not_iterable(Vm& vm, const Frame& frame, Value value) {
  const analyzer::Node* source = frame.subject();
  if (!source) return not_iterable_value(vm, value);
  if (source->is<analyzer::ObjectPattern>()) return unworded_type_error(vm);
  switch (static_cast<Iteration>(frame.flag())) {
    case Iteration::Elements:
      if (vm.has(differences::kOldErrorMessages)) return unworded_type_error(vm);
      [[fallthrough]];
    case Iteration::Loop: return not_iterable_expression(vm, *source, "iterable");
    case Iteration::Declaration: return not_iterable_initializer(vm, *source, value);
    case Iteration::Pattern: return unworded_type_error(vm);
    case Iteration::Async:
      if (value.is_nullish()) return cannot_read(vm, value, to_value(vm, "@@asyncIterator"_key));
      return not_iterable_expression(vm, *source, "async iterable");
    case Iteration::Arguments:
      if (value.is_nullish() && vm.has(differences::kOldErrorMessages)) return unworded_type_error(vm);
      if (value.is_nullish()) {
        return vm.type_error(
            fmt::format("{} is not iterable (cannot read property {})", text_of(*source), describe(vm, value)));
      }
      return vm.type_error(vm.has(differences::kSpreadNamesIterator)
                               ? "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
                               : "Found non-callable @@iterator");
    default: return not_iterable_value(vm, value);
  }
}

}  // namespace tickorder::js
