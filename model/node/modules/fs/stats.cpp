// Stats and Dirent, which say what a path leads to.

#include "model/js/builtins/date.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/fs/objects.h"
#include "model/runtimes/differences.h"
#include "model/runtimes/names.h"

namespace tickorder::node {

using namespace js;
using Kind = Inode::Kind;

namespace {

constexpr double kLargestField = 0x1p48;
constexpr double kLatestTime = 1e13;
constexpr std::string_view kFields[] = {"dev",  "mode",    "nlink", "uid",  "gid",
                                        "rdev", "blksize", "ino",   "size", "blocks"};
constexpr std::string_view kTimes[] = {"atime", "mtime", "ctime", "birthtime"};

Key milliseconds_key(std::string_view time) { return Key::named(std::string(time) + "Ms"); }

class Description : public Object {
 public:
  Description(Object* prototype, Kind kind, String* path) : Object(prototype), m_kind(kind), m_path(path) {}

  bool is_file(Vm& vm) const {
    if (m_kind == Kind::Untyped) loop::Run::of(vm).add_assumption(m_path->utf8() + " is a file, not a folder");
    return m_kind <= Kind::File;
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.scalar(static_cast<uint64_t>(m_kind));
    tracer.visit(m_path);
  }
  bool traces_all_state() const override { return true; }

 private:
  Kind m_kind;
  String* m_path;
};

Value add_date(Vm& vm, Object* stats, std::string_view time) {
  Value milliseconds = peek(vm, stats, milliseconds_key(time));
  if (!milliseconds.is_unknown()) vm.refuse("the date of a Stats that the snippet has changed");
  Value date = Date::create(vm, unknown_round(vm, milliseconds, Rounding::Round));
  stats->put(vm, Key::named(time), date);
  return date;
}

/// All but its size is unknown.
class Stats final : public Description {
 public:
  Stats(Object* prototype, Kind kind, Value size, String* path) : Description(prototype, kind, path), m_size(size) {
    defer_properties();
  }
  void trace(Tracer& tracer) const override {
    Description::trace(tracer);
    tracer.visit(m_size);
  }

 private:
  void add_deferred_properties(Vm& vm) override {
    for (std::string_view field : kFields) {
      bool is_given = field == "size" && !m_size.is_undefined();
      put(vm, Key::named(field), is_given ? m_size : unknown_number(vm, field, 0, kLargestField, true));
    }
    for (std::string_view time : kTimes)
      put(vm, milliseconds_key(time), unknown_number(vm, time, 0, kLatestTime, false));
    if (vm.has(differences::kStatsKeepNanoseconds)) {
      for (std::u16string_view name :
           {u"partialAtimeNs", u"partialMtimeNs", u"partialCtimeNs", u"kPartialBirthtimeNs"}) {
        put(vm, loop::internal_symbol(name), unknown_number(vm, "nanoseconds", 0, kLargestField, true));
      }
    }
    if (vm.has(differences::kStatsMakeDatesOnDemand)) return;
    for (std::string_view time : kTimes) add_date(vm, this, time);
  }

  Value m_size;
};

Result<Value> is_file(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self_as<Description>(vm, call))->is_file(vm));
}
Result<Value> is_folder(Vm& vm, const Call& call) { return Value::boolean(!TRY(is_file(vm, call)).as_boolean()); }
Result<Value> is_other_kind(Vm&, const Call&) { return Value::boolean(false); }
Result<Value> construct(Vm& vm, const Call&) { vm.refuse("calling fs.Stats or fs.Dirent"); }

template <Literal Time>
Result<Value> get_date(Vm& vm, const Call& call) {
  return add_date(vm, TRY(self_as<Stats>(vm, call)), Time.text);
}

extern const Builtin kStatsPrototype, kDirentPrototype;
constinit const Builtin kStats{.path = "fs:Stats", .code = construct, .prototype = &kStatsPrototype};
constinit const Builtin kDirent{.path = "fs:Dirent", .code = construct, .prototype = &kDirentPrototype};

constexpr Member kStatsMembers[] = {
    object("constructor", kStats),
    method("isFile", 0, is_file, kPure),
    method("isDirectory", 0, is_folder, kPure),
    method("isSymbolicLink", 0, is_other_kind, kPure),
    accessor("atime", get_date<"atime">),
    accessor("mtime", get_date<"mtime">),
    accessor("ctime", get_date<"ctime">),
    accessor("birthtime", get_date<"birthtime">),
};
constinit const Builtin kStatsPrototype{.path = "fs:Stats.prototype", .members = kStatsMembers};

constexpr Member kDirentMembers[] = {
    object("constructor", kDirent),
    method("isFile", 0, is_file, kPure),
    method("isDirectory", 0, is_folder, kPure),
    method("isSymbolicLink", 0, is_other_kind, kPure),
};
constinit const Builtin kDirentPrototype{.path = "fs:Dirent.prototype", .members = kDirentMembers};

}  // namespace

Object* make_stats(Vm& vm, Kind kind, Value size, std::string_view path) {
  return vm.make<Stats>(vm.builtin(kStatsPrototype), kind, size, vm.string(path));
}

Object* make_dirent(Vm& vm, Kind kind, const Path& path, Value folder) {
  Object* entry = vm.make<Description>(vm.builtin(kDirentPrototype), kind, vm.string(path.shown));
  entry->put(vm, "name"_key, path.given);
  for (std::string_view name : {"parentPath", "path"}) {
    if (vm.has({runtimes_with("new fs:Dirent", name), "api-availability", "a Dirent names its folder in this way"})) {
      entry->put(vm, Key::named(name), folder);
    }
  }
  entry->put(vm, loop::internal_symbol(u"type"), Value::integer(kind <= Kind::File ? 1 : 2));
  return entry;
}

}  // namespace tickorder::node
