#pragma once

#include "model/loop/console/inspect.h"
#include "model/loop/run.h"

namespace tickorder::node {

struct TimerList;

/// What setTimeout and setImmediate return. Node's own fields can be printed, but not listed.
class Handle : public js::Object, public loop::Printable {
 public:
  Handle(js::Object* prototype, const loop::Task& task) : Object(prototype, js::ObjectKind::Exotic), task(task) {}

  js::Result<std::vector<js::Key>> own_keys(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  loop::Task task;
  bool has_ref = true;
  /// It has run for the last time, or was cleared.
  bool is_done = false;
  bool is_cleared = false;
};

class Timeout final : public Handle {
 public:
  using Handle::Handle;

  js::Result<js::Value> printed_form(js::Vm& vm) override;
  void trace(js::Tracer& tracer) const override;

  /// In milliseconds, from 1: a number or an unknown.
  js::Value delay;
  bool repeats = false;
  /// While it is in a list: when it is due.
  loop::Time due;
  TimerList* list = nullptr;
  Timeout* previous = nullptr;
  Timeout* next = nullptr;
  /// On Node 10, unref() has given it a list of its own.
  bool stands_alone = false;
  /// What it converts to, once asked.
  js::Value number;
};

class Immediate final : public Handle {
 public:
  using Handle::Handle;

  js::Result<js::Value> printed_form(js::Vm& vm) override;
};

}  // namespace tickorder::node
