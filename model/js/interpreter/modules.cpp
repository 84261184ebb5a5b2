#include <fmt/core.h>

#include "analyzer/syntax/ast.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"
#include "model/js/promise.h"

namespace tickorder::js::ops {
namespace {

const analyzer::Import& declaration_of(const Frame& frame) { return frame.literal().node->as<analyzer::Import>(); }

}  // namespace

Result<> import_module(Vm& vm, Frame& frame) {
  frame.a() = TRY(vm.host().import_module(to_utf8(declaration_of(frame).specifier->value)));
  return {};
}

Result<> check_export(Vm& vm, Frame& frame) {
  const analyzer::Import& declaration = declaration_of(frame);
  Key name = Key::from(declaration.names[frame.pc->b]->name);
  if (TRY(has_own_property(vm, frame.a().as_object(), name))) return {};
  return vm.raise(kSyntaxError, fmt::format("The requested module '{}' does not provide an export named '{}'",
                                            to_utf8(declaration.specifier->value), name.utf8()));
}

Result<> import_dynamically(Vm& vm, Frame& frame) {
  Result<std::string> specifier = to_utf8(vm, frame.b());
  if (specifier.threw()) {
    Promise* promise = Promise::create(vm);
    promise->reject(vm, vm.take_exception());
    frame.a() = promise;
  } else {
    frame.a() = vm.host().import_dynamically(specifier.value());
  }
  return {};
}

Result<> import_meta(Vm& vm, Frame& frame) {
  frame.a() = vm.host().import_meta();
  return {};
}

}  // namespace tickorder::js::ops
