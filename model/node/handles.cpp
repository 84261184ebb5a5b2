#include "model/node/handles.h"

#include "model/js/unknown.h"
#include "model/node/immediates.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {
namespace {

using js::Value;
using js::operator""_key;

/// Prints as the text given.
class Verbatim final : public js::Object, public loop::Printable {
 public:
  Verbatim(js::Vm& vm, std::string_view text) : Object(nullptr), m_text(vm.string(text)) {}
  js::Result<Value> printed_form(js::Vm&) override { return m_text; }
  void trace(js::Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_text);
  }

 private:
  js::String* m_text;
};

Value some_integer(js::Vm& vm, std::string_view label) {
  return js::unknown_number(vm, label, 0, std::numeric_limits<int32_t>::max(), true);
}

/// A plain object that prints under the class's name.
js::Object* stand_in(js::Vm& vm, std::string_view class_name) {
  if (!vm.has(differences::kDrainsBetweenCallbacks)) vm.refuse("printing a timer on Node 10");
  js::Object* prototype = vm.object();
  js::Object* constructor = vm.function(class_name, 0, &js::return_self);
  constructor->put(vm, "prototype"_key, prototype);
  prototype->put(vm, "constructor"_key, constructor, js::kHidden);
  return vm.object(prototype);
}

void put_symbol(js::Vm& vm, js::Object* object, std::string_view description, Value value) {
  object->put(vm, vm.symbol(vm.string(description)), value);
}

void put_async_fields(js::Vm& vm, js::Object* object) {
  put_symbol(vm, object, "asyncId", some_integer(vm, "id"));
  put_symbol(vm, object, "triggerId", some_integer(vm, "id"));
  if (vm.has(differences::kTimersHaveContextFrame)) put_symbol(vm, object, "kAsyncContextFrame", {});
}

}  // namespace

js::Result<std::vector<js::Key>> Handle::own_keys(js::Vm& vm) { vm.refuse("listing the fields of a timer"); }

void Handle::trace(js::Tracer& tracer) const {
  Object::trace(tracer);
  task.trace(tracer);
  tracer.scalar(has_ref + 2 * is_done + 4 * is_cleared);
}

void Timeout::trace(js::Tracer& tracer) const {
  Handle::trace(tracer);
  tracer.visit(delay);
  tracer.visit(number);
  tracer.scalar(repeats + 2 * stands_alone);
}

js::Result<Value> Timeout::printed_form(js::Vm& vm) {
  auto link = [&](const Timeout* neighbour) -> Value {
    if (!list) return Value::null();
    return vm.make<Verbatim>(vm, neighbour ? "[Timeout]" : "[TimersList]");
  };
  bool is_emptied = is_cleared && vm.has(differences::kClearingDropsCallback);
  js::Object* fields = stand_in(vm, "Timeout");
  fields->put(vm, "_idleTimeout"_key, is_cleared && is_done ? Value::integer(-1) : delay);
  fields->put(vm, "_idlePrev"_key, link(next));
  fields->put(vm, "_idleNext"_key, link(previous));
  fields->put(vm, "_idleStart"_key, some_integer(vm, "clock"));
  fields->put(vm, "_onTimeout"_key, !is_cleared ? task.callback : is_emptied ? Value() : Value::null());
  fields->put(vm, "_timerArgs"_key, task.arguments && !is_emptied ? vm.make<Verbatim>(vm, "[Array]") : Value());
  fields->put(vm, "_repeat"_key, repeats ? delay : Value::null());
  fields->put(vm, "_destroyed"_key, Value::boolean(is_done));
  put_symbol(vm, fields, "refed", Value::boolean(has_ref));
  put_symbol(vm, fields, "kHasPrimitive", Value::boolean(!number.is_undefined()));
  put_async_fields(vm, fields);
  return fields;
}

js::Result<Value> Immediate::printed_form(js::Vm& vm) {
  if (is_done || NodeRun::of(vm).immediates().size() > 1)
    vm.refuse("printing an Immediate that is linked to others, or is done");
  js::Object* fields = stand_in(vm, "Immediate");
  fields->put(vm, "_idleNext"_key, Value::null());
  fields->put(vm, "_idlePrev"_key, Value::null());
  fields->put(vm, "_onImmediate"_key, task.callback);
  fields->put(vm, "_argv"_key, task.arguments ? Value(task.arguments) : Value());
  fields->put(vm, "_destroyed"_key, Value::boolean(false));
  put_symbol(vm, fields, "refed", Value::boolean(has_ref));
  put_async_fields(vm, fields);
  return fields;
}

}  // namespace tickorder::node
