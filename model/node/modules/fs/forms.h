#pragma once

#include "model/node/modules/fs/operation.h"

/// Turns a Plan into the three functions that a snippet can call.
namespace tickorder::node {

js::Result<js::Value> run_sync(js::Vm& vm, const js::Call& call, Operation::Plan plan);
js::Result<js::Value> run_with_callback(js::Vm& vm, const js::Call& call, Operation::Plan plan,
                                        const loop::Origin& origin);
js::Value run_with_promise(js::Vm& vm, const js::Call& call, Operation::Plan plan, const loop::Origin& origin);

/// `Api` is as the snippet would write it: "fs.readFile".
template <js::Literal Api>
inline constexpr loop::Origin kFileRequest{loop::JobKind::Callback, Api.text, "io-completes-in-poll"};

template <Operation::Plan Plan>
js::Result<js::Value> sync_form(js::Vm& vm, const js::Call& call) {
  return run_sync(vm, call, Plan);
}
template <Operation::Plan Plan, js::Literal Api>
js::Result<js::Value> callback_form(js::Vm& vm, const js::Call& call) {
  return run_with_callback(vm, call, Plan, kFileRequest<Api>);
}
template <Operation::Plan Plan, js::Literal Api>
js::Result<js::Value> promise_form(js::Vm& vm, const js::Call& call) {
  return run_with_promise(vm, call, Plan, kFileRequest<Api>);
}

}  // namespace tickorder::node
