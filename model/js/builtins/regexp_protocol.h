#pragma once

#include "model/js/vm.h"

/// The methods of RegExp.prototype that work through `exec`, on any object.
namespace tickorder::js {

/// The original RegExp.prototype.exec.
extern const Builtin kRegExpExec;

Result<Value> regexp_test(Vm& vm, const Call& call);
Result<Value> regexp_match(Vm& vm, const Call& call);
Result<Value> regexp_match_all(Vm& vm, const Call& call);
Result<Value> regexp_replace(Vm& vm, const Call& call);
Result<Value> regexp_search(Vm& vm, const Call& call);
Result<Value> regexp_split(Vm& vm, const Call& call);

}  // namespace tickorder::js
