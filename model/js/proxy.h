#pragma once

#include "model/js/function.h"

namespace tickorder::js {

class Proxy final : public Object {
 public:
  static constexpr ObjectKind kKind = ObjectKind::Proxy;

  Proxy(Object* target, Object* handler);
  /// Both are null once it is revoked.
  Object* target() const { return m_target; }
  Object* handler() const { return m_handler; }
  void revoke() { m_target = m_handler = nullptr; }

  Result<Object*> get_prototype_of(Vm& vm) override;
  Result<bool> set_prototype_of(Vm& vm, Object* prototype) override;
  Result<bool> is_extensible(Vm& vm) override;
  Result<bool> prevent_extensions(Vm& vm) override;
  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override;
  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(Vm& vm, Key key) override;
  Result<Value> get_for(Vm& vm, Key key, Value receiver) override;
  Result<bool> set_for(Vm& vm, Key key, Value value, Value receiver) override;
  Result<bool> delete_property(Vm& vm, Key key) override;
  Result<std::vector<Key>> own_keys(Vm& vm) override;
  Result<Value> call(Vm& vm, const Call& call) override;

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  struct Trap;
  Result<Trap> find_trap(Vm& vm, Key name) const;

  Object* m_target;
  Object* m_handler;
};

}  // namespace tickorder::js
