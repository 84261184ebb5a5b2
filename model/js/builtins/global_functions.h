#pragma once

#include "model/js/vm.h"

/// The functions of the global object that read numbers and URIs.
namespace tickorder::js {

/// Number.parseInt and Number.parseFloat are these same objects.
extern const Builtin kParseInt, kParseFloat;

Result<Value> global_is_nan(Vm& vm, const Call& call);
Result<Value> global_is_finite(Vm& vm, const Call& call);
Result<Value> global_escape(Vm& vm, const Call& call);
Result<Value> global_unescape(Vm& vm, const Call& call);
Result<Value> encode_uri(Vm& vm, const Call& call);
Result<Value> encode_uri_component(Vm& vm, const Call& call);
Result<Value> decode_uri(Vm& vm, const Call& call);
Result<Value> decode_uri_component(Vm& vm, const Call& call);

}  // namespace tickorder::js
