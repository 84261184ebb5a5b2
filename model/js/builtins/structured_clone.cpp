#include "model/js/builtins/structured_clone.h"

#include <fmt/core.h>

#include <typeinfo>
#include <unordered_map>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/date.h"
#include "model/js/builtins/elements.h"
#include "model/js/builtins/regexp.h"
#include "model/js/builtins/sizes.h"
#include "model/js/builtins/typed_array.h"

namespace tickorder::js {
namespace {

class Cloner {
 public:
  Cloner(Vm& vm, CloneErrorFactory make_error) : m_vm(vm), m_make_error(make_error) {}

  Result<Value> clone(Value value, size_t depth) {
    m_vm.spend(4);
    if (value.is_symbol()) return uncloneable(value);
    if (!value.is_object()) return value;
    Object* original = value.as_object();
    if (auto found = m_copies.find(original); found != m_copies.end()) return found->second;
    TRY(check_data_depth(m_vm, depth));
    Object* copy = TRY(empty_copy(original));
    m_copies[original] = copy;
    TRY(fill(copy, original, depth + 1));
    return copy;
  }

 private:
  Thrown fail(std::string_view message) { return m_vm.raise(m_make_error(m_vm, message)); }
  Thrown uncloneable(Value value) { return fail(describe(m_vm, value) + " could not be cloned."); }

  static bool is_plain(Object* object) {
    return typeid(*object) == typeid(Object) && object->kind() == ObjectKind::Ordinary;
  }

  /// A copy that lacks only the parts that may lead back to it.
  Result<Object*> empty_copy(Object* original) {
    if (is_plain(original)) return m_vm.object();
    if (auto* array = as<Array>(original)) return TRY(Elements::create(m_vm, array->length())).object();
    if (original->kind() == ObjectKind::Error) return copy_error(original);
    if (auto* regexp = as<RegExpObject>(original))
      return TRY(RegExpObject::create(m_vm, regexp->source(), regexp->flags()));
    if (auto* date = as<Date>(original)) return Date::create(m_vm, date->time);
    if (auto* buffer = as<ArrayBuffer>(original)) return copy_buffer(buffer);
    if (auto* typed = as<TypedArray>(original)) return copy_view(typed);
    auto* wrapper = as<PrimitiveObject>(original);
    if (wrapper && !wrapper->primitive().is_symbol()) return PrimitiveObject::create(m_vm, wrapper->primitive());
    auto* collection = as<Collection>(original);
    if (collection && collection->collection_kind() <= CollectionKind::Set) {
      return Collection::create(m_vm, collection->collection_kind());
    }
    bool is_special = original->kind() == ObjectKind::Promise || original->kind() == ObjectKind::Proxy;
    if (is_special || original->is_callable() || wrapper || collection || as<WeakRef>(original))
      return uncloneable(original);
    m_vm.refuse(fmt::format("a structured clone of {}", describe(m_vm, original)));
  }

  Result<Object*> copy_buffer(ArrayBuffer* buffer) {
    if (buffer->is_detached()) return fail("An ArrayBuffer is detached and could not be cloned.");
    return TRY(buffer->copy(m_vm, buffer->bytes().size()));
  }

  Result<Object*> copy_view(TypedArray* view) {
    auto* buffer = as<ArrayBuffer>(TRY(clone(view->buffer(), 0)));
    Object* prototype = m_vm.builtin(*typed_array_constructor(view->type()).prototype);
    return m_vm.make<TypedArray>(prototype, view->type(), buffer, view->byte_offset(), view->length());
  }

  Result<Object*> copy_error(Object* error) {
    std::string name = TRY(to_utf8(m_vm, TRY(error->get(m_vm, "name"_key))));
    const Builtin* constructor = &kError;
    for (const Builtin* native :
         {&kEvalError, &kRangeError, &kReferenceError, &kSyntaxError, &kTypeError, &kUriError}) {
      if (native->path == name) constructor = native;
    }
    Value message = TRY(own_data(error, "message"_key));
    Value argument = message.is_empty() ? Value() : message;
    Object* copy = TRY(m_vm.construct(m_vm.builtin(*constructor), {&argument, 1}));
    Value stack = TRY(error->get(m_vm, "stack"_key));
    TRY(copy->set(m_vm, "stack"_key, type_of(stack) == "string" ? stack : Value()));
    return copy;
  }

  /// Value::empty() unless it is an own data property.
  Result<Value> own_data(Object* object, Key key) {
    std::optional<PropertyDescriptor> found = TRY(object->get_own_property(m_vm, key));
    return found ? found->value : Value::empty();
  }

  Result<> fill(Object* copy, Object* original, size_t depth) {
    if (auto* collection = as<Collection>(original)) {
      bool is_map = collection->collection_kind() == CollectionKind::Map;
      for (OrderedTable::Entry entry : collection->table().entries()) {
        Value key = TRY(clone(entry.key, depth));
        as<Collection>(copy)->table().set(m_vm, key, is_map ? TRY(clone(entry.value, depth)) : key);
      }
    } else if (original->kind() == ObjectKind::Error) {
      Value cause = TRY(own_data(original, "cause"_key));
      if (!cause.is_empty()) copy->put(m_vm, "cause"_key, TRY(clone(cause, depth)), kHidden);
    } else if (is_plain(original) || original->kind() == ObjectKind::Array) {
      for (Key key : TRY(enumerable_keys(m_vm, original))) {
        if (!TRY(has_own_property(m_vm, original, key))) continue;
        TRY(create_data_property(m_vm, copy, key, TRY(clone(TRY(original->get(m_vm, key)), depth))));
      }
    }
    return {};
  }

  Vm& m_vm;
  CloneErrorFactory m_make_error;
  std::unordered_map<Object*, Object*> m_copies;
};

}  // namespace

Result<Value> structured_clone(Vm& vm, Value value, CloneErrorFactory make_error) {
  return Cloner(vm, make_error).clone(value, 0);
}

}  // namespace tickorder::js
