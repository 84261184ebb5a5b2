#pragma once

#include "model/js/vm.h"

namespace tickorder::loop {

/// A busy-wait is one step here, but in a real engine each of its readings is garbage.
struct BusyWaits final : js::Cell {
  explicit BusyWaits(js::Vm&) {}
  void trace(js::Tracer& tracer) const override { tracer.scalar(has_any ? 1 : 0); }
  bool traces_all_state() const override { return true; }

  bool has_any = false;
};

}  // namespace tickorder::loop
