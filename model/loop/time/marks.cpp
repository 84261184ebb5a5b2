#include "model/loop/time/marks.h"

#include <algorithm>

#include "model/loop/time/readings.h"
#include "model/loop/time_api.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

using js::Call;
using js::Result;
using js::Value;
using js::Vm;

class Entry final : public js::Object {
 public:
  Entry(Object* prototype, EntryType type, std::string name, Value start, Value duration)
      : Object(prototype), type(type), name(std::move(name)), start(start), duration(duration) {}

  std::string_view type_name() const { return type == EntryType::Mark ? "mark" : "measure"; }
  /// Where it stands in a list of entries: by its start, and a mark before the measures that start at it.
  std::pair<uint64_t, EntryType> rank() const {
    auto* number = js::as_unknown<js::UnknownNumber>(start);
    return {number ? static_cast<ClockReading*>(number->quantity)->serial : 0, type};
  }

  void trace(js::Tracer& tracer) const override {
    Object::trace(tracer);
    js::trace_text(tracer, name);
    tracer.visit(start);
    tracer.visit(duration);
  }
  bool traces_all_state() const override { return true; }

  const EntryType type;
  const std::string name;
  /// A reading of the monotonic clock, or zero.
  const Value start;
  const Value duration;
};

struct Timeline final : js::Cell {
  explicit Timeline(Vm&) {}

  void trace(js::Tracer& tracer) const override { tracer.visit_all(entries); }
  bool traces_all_state() const override { return true; }

  std::vector<Entry*> entries;
};

std::vector<Entry*>& entries_of(Vm& vm) {
  if (!vm.has(differences::kKeepsPerformanceEntries)) vm.refuse("marks and measures on this runtime");
  return Run::of(vm).state<Timeline>().entries;
}

Result<Value> get_name(Vm& vm, const Call& call) { return vm.string(TRY(js::self_as<Entry>(vm, call))->name); }
Result<Value> get_type(Vm& vm, const Call& call) { return vm.string(TRY(js::self_as<Entry>(vm, call))->type_name()); }
Result<Value> get_start(Vm& vm, const Call& call) { return TRY(js::self_as<Entry>(vm, call))->start; }
Result<Value> get_duration(Vm& vm, const Call& call) { return TRY(js::self_as<Entry>(vm, call))->duration; }

constexpr js::Member entry_field(std::string_view name, js::NativeCode getter) {
  return js::accessor(name, getter, nullptr, js::kEnumerable | js::kConfigurable);
}
constexpr js::Member kEntryMembers[] = {
    entry_field("name", get_name),
    entry_field("entryType", get_type),
    entry_field("startTime", get_start),
    entry_field("duration", get_duration),
};
constinit const js::Builtin kEntryPrototype{.path = "PerformanceEntry.prototype", .members = kEntryMembers};
constinit const js::Builtin kMarkPrototype{.path = "PerformanceMark.prototype", .inherits = &kEntryPrototype};
constinit const js::Builtin kMeasurePrototype{.path = "PerformanceMeasure.prototype", .inherits = &kEntryPrototype};

/// The options that these functions also take, and the errors for other values, are not modelled.
std::string to_name(Vm& vm, Value name) {
  if (!name.is_string()) vm.refuse("a mark or a measure that is given by anything but its name");
  return name.as_string()->utf8();
}

Value time_of_mark(Vm& vm, Value mark) {
  std::string name = to_name(vm, mark);
  const std::vector<Entry*>& entries = entries_of(vm);
  auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const Entry* entry) {
    vm.spend(1);
    return entry->type == EntryType::Mark && entry->name == name;
  });
  if (found == entries.rend()) vm.refuse("a measure from or to a mark that has not been set");
  return (*found)->start;
}

template <class Predicate>
Value entries_where(Vm& vm, const Predicate& is_wanted) {
  std::vector<Entry*> entries = entries_of(vm);
  vm.spend(entries.size());
  std::erase_if(entries, [&](const Entry* entry) { return !is_wanted(*entry); });
  std::ranges::stable_sort(entries, {}, &Entry::rank);
  return vm.array(js::Values(entries.begin(), entries.end()));
}

}  // namespace

Result<Value> performance_mark(Vm& vm, const Call& call) {
  if (!call[1].is_undefined()) vm.refuse("the options of performance.mark");
  return entries_of(vm).emplace_back(vm.make<Entry>(vm.builtin(kMarkPrototype), EntryType::Mark, to_name(vm, call[0]),
                                                    performance_now(vm), Value::integer(0)));
}

Result<Value> performance_measure(Vm& vm, const Call& call) {
  Value start = call[1].is_undefined() ? Value::integer(0) : time_of_mark(vm, call[1]);
  Value end = call[2].is_undefined() ? performance_now(vm) : time_of_mark(vm, call[2]);
  return entries_of(vm).emplace_back(vm.make<Entry>(vm.builtin(kMeasurePrototype), EntryType::Measure,
                                                    to_name(vm, call[0]), start,
                                                    js::compute(vm, js::Operator::Subtract, end, start)));
}

Result<Value> entries_by_name(Vm& vm, const Call& call) {
  std::string name = to_name(vm, call[0]);
  std::string type = call[1].is_undefined() ? "" : to_name(vm, call[1]);
  return entries_where(vm, [&](const Entry& entry) {
    return entry.name == name && (call[1].is_undefined() || entry.type_name() == type);
  });
}

Result<Value> entries_by_type(Vm& vm, const Call& call) {
  std::string type = to_name(vm, call[0]);
  if (type != "mark" && type != "measure") vm.refuse("performance entries that are neither marks nor measures");
  return entries_where(vm, [&](const Entry& entry) { return entry.type_name() == type; });
}

Result<Value> clear_entries_of_type(Vm& vm, EntryType type, Value name) {
  std::optional<std::string> wanted = name.is_undefined() ? std::nullopt : std::optional(to_name(vm, name));
  vm.spend(entries_of(vm).size());
  std::erase_if(entries_of(vm),
                [&](const Entry* entry) { return entry->type == type && (!wanted || entry->name == *wanted); });
  return Value();
}

}  // namespace tickorder::loop
