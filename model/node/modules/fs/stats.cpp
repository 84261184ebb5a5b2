#include <fmt/core.h>

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/node/modules/fs/objects.h"

namespace tickorder::node {

using namespace js;
using Kind = Inode::Kind;

namespace {

/// Only `size` is modelled of its own properties.
class Stats final : public Object {
 public:
  Stats(Object* prototype, Kind kind, Value size, String* path)
      : Object(prototype, ObjectKind::Exotic), m_kind(kind), m_size(size), m_path(path) {}

  bool is_file(Vm& vm) const {
    if (m_kind == Kind::Untyped) loop::Run::of(vm).add_assumption(m_path->utf8() + " is a file, not a folder");
    return m_kind <= Kind::File;
  }

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    constexpr std::string_view kUnmodelled[] = {"dev",         "mode",  "nlink",  "uid",     "gid",      "rdev",
                                                "blksize",     "ino",   "blocks", "atimeMs", "mtimeMs",  "ctimeMs",
                                                "birthtimeMs", "atime", "mtime",  "ctime",   "birthtime"};
    if (key == "size"_key) {
      if (m_size.is_undefined()) m_size = Bytes::make_unknown(vm, m_path->utf8()).size();
      return std::optional(PropertyDescriptor::data(m_size));
    }
    if (std::count(std::begin(kUnmodelled), std::end(kUnmodelled), key.utf8()) > 0) vm.refuse("a file's " + key.utf8());
    return Object::get_own_property(vm, key);
  }
  Result<std::vector<Key>> own_keys(Vm& vm) override { vm.refuse("listing or printing all of a file's stats"); }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.scalar(static_cast<uint64_t>(m_kind));
    tracer.visit(m_size);
    tracer.visit(m_path);
  }
  bool traces_all_state() const override { return true; }

 private:
  Kind m_kind;
  Value m_size;
  String* m_path;
};

Result<Value> is_file(Vm& vm, const Call& call) { return Value::boolean(TRY(self_as<Stats>(vm, call))->is_file(vm)); }
Result<Value> is_folder(Vm& vm, const Call& call) { return Value::boolean(!TRY(is_file(vm, call)).as_boolean()); }
Result<Value> is_other_kind(Vm&, const Call&) { return Value::boolean(false); }

constexpr Member kMembers[] = {
    method("isFile", 0, is_file, kPure),
    method("isDirectory", 0, is_folder, kPure),
    method("isSymbolicLink", 0, is_other_kind, kPure),
};
constinit const Builtin kStatsPrototype{.path = "fs:Stats.prototype", .members = kMembers};

}  // namespace

Object* make_stats(Vm& vm, Kind kind, Value size, std::string_view path) {
  return vm.make<Stats>(vm.builtin(kStatsPrototype), kind, size, vm.string(path));
}

}  // namespace tickorder::node
