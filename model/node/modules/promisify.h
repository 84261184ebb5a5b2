#pragma once

#include "model/js/vm.h"

/// util.promisify and util.callbackify, and the ways in which Node's own functions steer the first.
namespace tickorder::node {

extern const js::Builtin kPromisify;
js::Result<js::Value> callbackify(js::Vm& vm, const js::Call& call);

/// Makes util.promisify give `code` for `function`.
void set_promise_form(js::Vm& vm, js::Object* function, std::string_view name, js::NativeCode code);
/// Makes the promisified `function` give an object with its callback's two results under these names.
js::Value name_results(js::Vm& vm, js::Object* function, std::string_view first, std::string_view second);

}  // namespace tickorder::node
