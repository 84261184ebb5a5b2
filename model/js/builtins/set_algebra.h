#pragma once

#include "model/js/vm.h"

/// The methods of Set.prototype that combine or compare two sets.
namespace tickorder::js {

Result<Value> set_union(Vm& vm, const Call& call);
Result<Value> set_intersection(Vm& vm, const Call& call);
Result<Value> set_difference(Vm& vm, const Call& call);
Result<Value> set_symmetric_difference(Vm& vm, const Call& call);
Result<Value> set_is_subset(Vm& vm, const Call& call);
Result<Value> set_is_superset(Vm& vm, const Call& call);
Result<Value> set_is_disjoint(Vm& vm, const Call& call);

}  // namespace tickorder::js
