#include "model/node/modules/signals.h"

#include "model/loop/host_support.h"
#include "model/node/modules/errors.h"

namespace tickorder::node {

using namespace js;

Result<loop::AbortSignal*> signal_option(Vm& vm, Value options) {
  Value given = TRY(loop::option(vm, options, "signal"_key));
  auto* signal = as<loop::AbortSignal>(given);
  if (signal || given.is_undefined()) return signal;
  if (given.is_object() && TRY(given.as_object()->has_property(vm, "aborted"_key)))
    vm.refuse("a home-made AbortSignal");
  return invalid_argument_type(vm, "options.signal", "an instance of AbortSignal", given);
}

Result<loop::AbortSignal*> live_signal_option(Vm& vm, Value options) {
  loop::AbortSignal* signal = TRY(signal_option(vm, options));
  if (signal && signal->is_aborted()) return vm.raise(abort_error(vm, signal->reason()));
  return signal;
}

}  // namespace tickorder::node
