#include "model/loop/host_support.h"
#include "model/node/modules/fs/forms.h"
#include "model/node/modules/fs/objects.h"
#include "model/node/modules/fs/plans.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;

namespace {

class FileHandle final : public Object {
 public:
  FileHandle(Object* prototype, OpenFile* file) : Object(prototype), m_file(file) {}

  OpenFile* file() const { return m_file; }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_file);
  }
  bool traces_all_state() const override { return true; }

 private:
  OpenFile* m_file;
};

FileHandle* self_handle(Vm& vm, const Call& call) {
  auto* handle = as<FileHandle>(call.self);
  if (!handle) vm.refuse("a method of FileHandle called on something else");
  return handle;
}

template <Operation::Plan Plan, Literal Api>
Result<Value> handle_form(Vm& vm, const Call& call) {
  Values arguments{self_handle(vm, call)};
  arguments.insert(arguments.end(), call.arguments.begin(), call.arguments.end());
  return promise_form<Plan, Api>(vm, {.arguments = arguments});
}

Result<Value> close(Vm& vm, const Call& call) {
  if (self_handle(vm, call)->file()->is_closed && vm.has(differences::kHandlesCloseTwice)) {
    return loop::resolved_promise(vm, Value());
  }
  return handle_form<plans::close, "filehandle.close">(vm, call);
}

Result<Value> get_descriptor(Vm& vm, const Call& call) {
  OpenFile* file = self_handle(vm, call)->file();
  return file->is_closed ? Value::integer(-1) : file->descriptor;
}

constexpr Member kMembers[] = {
    accessor("fd", get_descriptor),
    method("close", 0, close),
    method("appendFile", 2, handle_form<plans::append_file, "filehandle.appendFile">, kTakesUnknowns),
    method("read", 4, handle_form<plans::read, "filehandle.read">, kTakesUnknowns),
    method("readFile", 1, handle_form<plans::read_file, "filehandle.readFile">, kTakesUnknowns),
    method("stat", 1, handle_form<plans::fstat, "filehandle.stat">, kTakesUnknowns),
    method("sync", 0, handle_form<plans::sync, "filehandle.sync">),
    method("truncate", 0, handle_form<plans::truncate, "filehandle.truncate">),
    method("write", 4, handle_form<plans::write, "filehandle.write">, kTakesUnknowns),
    method("writeFile", 2, handle_form<plans::write_file, "filehandle.writeFile">, kTakesUnknowns),
};
constinit const Builtin kFileHandlePrototype{.path = "FileHandle.prototype", .members = kMembers};

}  // namespace

Object* make_file_handle(Vm& vm, OpenFile* file) { return vm.make<FileHandle>(vm.builtin(kFileHandlePrototype), file); }

Value descriptor_of(Value value) {
  if (auto* handle = as<FileHandle>(value)) return handle->file()->descriptor;
  return value.is_number() || (value.is_unknown() && is_unknown_number(value)) ? value : Value();
}

}  // namespace tickorder::node
