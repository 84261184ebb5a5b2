#include "model/js/object.h"
#include "model/js/operations.h"
#include "model/js/unknown.h"

namespace tickorder::js {
namespace {

/// https://tc39.es/ecma262/#sec-string-exotic-objects
class StringObject final : public PrimitiveObject {
 public:
  StringObject(Object* prototype, String* string) : PrimitiveObject(prototype, string, ObjectKind::Exotic) {
    if (string->length() == 0) clear_flag(kHasIndices);
  }

  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    if (!is_fixed(key)) return Object::get_own_property(vm, key);
    if (!key.is_index()) return PropertyDescriptor::data(Value::number(length()), kFrozen);
    return PropertyDescriptor::data(vm.string(primitive().as_string()->view().substr(key.as_index(), 1)), kEnumerable);
  }

  Result<bool> define_own_property(Vm& vm, Key key, const PropertyDescriptor& descriptor) override {
    if (!is_fixed(key)) return Object::define_own_property(vm, key, descriptor);
    return is_compatible(vm, descriptor, *TRY(get_own_property(vm, key)));
  }

  Result<bool> delete_property(Vm& vm, Key key) override {
    return is_fixed(key) ? false : Object::delete_property(vm, key);
  }

  Result<std::vector<Key>> own_keys(Vm& vm) override { return keys_with_length(vm, all_indices(vm)); }

 private:
  uint32_t length() const { return primitive().as_string()->length(); }
  bool is_fixed(Key key) const { return key.is_index() ? key.as_index() < length() : key == "length"_key; }

  std::vector<Key> all_indices(Vm& vm) const {
    vm.spend(length());
    vm.account(length() * sizeof(Key));
    std::vector<Key> keys(length());
    for (uint32_t i = 0; i < length(); ++i) keys[i] = Key::index(i);
    return keys;
  }
};

}  // namespace

PrimitiveObject* PrimitiveObject::create(Vm& vm, Value primitive, Object* prototype) {
  primitive = concretize(vm, primitive, "a wrapper object");
  if (!prototype) prototype = prototype_of_primitive(vm, primitive);
  if (primitive.is_string()) return vm.make<StringObject>(prototype, primitive.as_string());
  return vm.make<PrimitiveObject>(prototype, primitive);
}

void PrimitiveObject::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(m_primitive);
}

}  // namespace tickorder::js
