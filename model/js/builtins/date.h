#pragma once

#include <optional>
#include <string>

#include "model/js/vm.h"

namespace tickorder::js {

class Date final : public Object {
 public:
  /// `time` is a clipped time value, NaN, or an unknown whole number. A null prototype means the built-in one.
  static Date* create(Vm& vm, Value time, Object* prototype = nullptr);
  Date(Object* prototype, Value time) : Object(prototype), time(time) {}

  /// What toISOString gives, with any holes. Empty for an invalid date.
  std::optional<std::string> iso_text() const;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Value time;
};

}  // namespace tickorder::js
