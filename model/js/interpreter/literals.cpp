#include <algorithm>
#include <vector>

#include "analyzer/program.h"
#include "analyzer/syntax/ast.h"
#include "model/js/bigint.h"
#include "model/js/builtins/regexp.h"
#include "model/js/interpreter/interpreter.h"
#include "model/js/interpreter/slow_paths.h"
#include "model/js/intrinsics.h"

namespace tickorder::js {

Result<> check_regexps(Vm& vm, const analyzer::Program& program) {
  for (const analyzer::RegExpLiteral& literal : program.regexps) {
    if (RegExpObject::create(vm, String::intern(literal.pattern), String::intern(literal.flags)).threw()) {
      return vm.raise_from(vm.take_exception(), literal.site);
    }
  }
  return {};
}

namespace ops {
namespace {

Value bigint_of(Vm& vm, const analyzer::BigInt& literal) {
  std::u16string text = literal.radix == 2 ? u"0b" : literal.radix == 8 ? u"0o" : literal.radix == 16 ? u"0x" : u"";
  return BigInt::parse(vm, text.append(literal.digits.begin(), literal.digits.end()));
}

/// https://tc39.es/ecma262/#sec-gettemplateobject
Result<Value> template_object(Vm& vm, const analyzer::Template& literal) {
  Array* cooked = vm.array();
  Array* raw = vm.array();
  for (const analyzer::TemplatePiece* piece : literal.pieces) {
    cooked->push(vm, piece->has_cooked ? vm.string(piece->cooked) : Value());
    raw->push(vm, vm.string(piece->raw));
  }
  cooked->put(vm, "raw"_key, raw, kFrozen);
  TRY(set_integrity_level(vm, raw, true));
  TRY(set_integrity_level(vm, cooked, true));
  return cooked;
}

}  // namespace

Result<> load_literal(Vm& vm, Frame& frame) {
  const analyzer::Node* node = frame.literal().node;
  Value value = !node                          ? String::intern(frame.literal().text)
                : node->is<analyzer::BigInt>() ? bigint_of(vm, node->as<analyzer::BigInt>())
                                               : TRY(template_object(vm, node->as<analyzer::Template>()));
  if (node) vm.interpreter().keep(value);
  frame.a() = frame.linked->literals[frame.pc->c] = value;
  return {};
}

Result<> new_regexp(Vm& vm, Frame& frame) {
  const auto& literal = frame.literal().node->as<analyzer::RegExp>();
  frame.a() = TRY(RegExpObject::create(vm, String::intern(literal.pattern), String::intern(literal.flags)));
  return {};
}

Result<> new_object(Vm& vm, Frame& frame) {
  frame.a() = frame.pc->b == 0 ? vm.object() : vm.object(vm.builtin(kObjectPrototype), frame.pc->b);
  return {};
}

Result<> define_named(Vm& vm, Frame& frame) {
  NameCache& cache = frame.name();
  if (cache.key.is_index()) return create_data_property(vm, frame.b().as_object(), cache.key, frame.a());
  return cache.write.define(vm, frame.b().as_object(), cache.key, frame.a());
}

Result<> define_keyed(Vm& vm, Frame& frame) {
  bool is_enumerable = !(frame.flag() & analyzer::kInClass);
  PropertyDescriptor descriptor{.enumerable = is_enumerable, .configurable = true};
  if (frame.flag() & analyzer::kGetter) {
    descriptor.getter = frame.a();
  } else if (frame.flag() & analyzer::kSetter) {
    descriptor.setter = frame.a();
  } else {
    descriptor.value = frame.a();
    descriptor.writable = true;
  }
  return define_or_throw(vm, frame.b().as_object(), TRY(to_key(vm, frame.c())), descriptor);
}

Result<> set_prototype(Vm& vm, Frame& frame) {
  if (frame.b().is_object() || frame.b().is_null()) {
    TRY(frame.a().as_object()->set_prototype_of(vm, frame.b().is_null() ? nullptr : frame.b().as_object()));
  }
  return {};
}

Result<> copy_properties(Vm& vm, Frame& frame) {
  std::vector<Key> excluded;
  if (frame.pc->c != analyzer::kNoRegister) {
    for (Value key : as<Array>(frame.c())->elements()) excluded.push_back(TRY(to_key(vm, key)));
  }
  return copy_data_properties(vm, frame.a().as_object(), frame.b(), excluded);
}

Result<> new_array(Vm& vm, Frame& frame) {
  frame.a() = vm.array(Arguments(&frame.b(), frame.pc->c));
  return {};
}

Result<> append(Vm& vm, Frame& frame) {
  as<Array>(frame.a())->push(vm, frame.b());
  return {};
}

}  // namespace ops
}  // namespace tickorder::js
