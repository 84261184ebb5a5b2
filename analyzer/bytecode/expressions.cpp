#include <optional>

#include "analyzer/bytecode/compiler.h"
#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

Op opcode_of(BinaryOp op) {
  switch (op) {
    case BinaryOp::Add: return Op::Add;
    case BinaryOp::Subtract: return Op::Subtract;
    case BinaryOp::Multiply: return Op::Multiply;
    case BinaryOp::Divide: return Op::Divide;
    case BinaryOp::Remainder: return Op::Remainder;
    case BinaryOp::Exponent: return Op::Exponent;
    case BinaryOp::ShiftLeft: return Op::ShiftLeft;
    case BinaryOp::ShiftRight: return Op::ShiftRight;
    case BinaryOp::ShiftRightUnsigned: return Op::ShiftRightUnsigned;
    case BinaryOp::BitAnd: return Op::BitAnd;
    case BinaryOp::BitOr: return Op::BitOr;
    case BinaryOp::BitXor: return Op::BitXor;
    case BinaryOp::Equal:
    case BinaryOp::NotEqual: return Op::JumpEqual;
    case BinaryOp::StrictEqual:
    case BinaryOp::StrictNotEqual: return Op::JumpStrictEqual;
    case BinaryOp::Less: return Op::JumpLess;
    case BinaryOp::LessEqual: return Op::JumpLessEqual;
    case BinaryOp::Greater: return Op::JumpGreater;
    case BinaryOp::GreaterEqual: return Op::JumpGreaterEqual;
    case BinaryOp::In: return Op::In;
    case BinaryOp::Instanceof: return Op::Instanceof;
  }
  return {};
}

bool is_comparison(const Node& node) {
  return node.is<Binary>() && node.as<Binary>().op >= BinaryOp::Equal && node.as<Binary>().op <= BinaryOp::GreaterEqual;
}

/// The right operand, if it can be written in the instruction itself.
std::optional<int32_t> int_operand(Op op, const Node& node) {
  bool is_paired = op != Op::Exponent && op != Op::In && op != Op::Instanceof && op != Op::JumpEqual;
  if (!is_paired || !node.is<Number>() || !is_small_integer(node.as<Number>().value)) return std::nullopt;
  return static_cast<int32_t>(node.as<Number>().value);
}

}  // namespace

/// `to` may be a variable that the expression itself reads, so these cases write to it once, at their end.
void Compiler::evaluate(const Node& node, Register to) {
  Temporaries temporaries(*this);
  switch (node.kind) {
    case NodeKind::Identifier:
      return load_variable(node.as<Identifier>(), search_with_objects(node.as<Identifier>()), to);
    case NodeKind::PrivateName: return load_binding(*node.as<PrivateName>().binding, to);
    case NodeKind::This: return load_this(*node.as<This>().binding, node.span, to);
    case NodeKind::NewTarget: return load_binding(*node.as<NewTarget>().binding, to);
    case NodeKind::ImportMeta: return emit(Op::ImportMeta, to);
    case NodeKind::Null: return emit(Op::LoadNull, to);
    case NodeKind::Boolean: return emit_flagged(Op::LoadBoolean, node.as<Boolean>().value, to);
    case NodeKind::Number: return load_number(to, node.as<Number>().value);
    case NodeKind::String: return load_string(to, node.as<String>().value);
    case NodeKind::BigInt: return emit(Op::LoadLiteral, to, 0, add_literal({.node = &node}));
    case NodeKind::RegExp: mark(node.span); return emit(Op::NewRegExp, to, 0, add_literal({.node = &node}));
    case NodeKind::Function: return closure(node.as<Function>(), {}, to);
    case NodeKind::Unary: return unary(node.as<Unary>(), to);
    case NodeKind::Binary: return is_comparison(node) ? test_to_boolean(node, to) : binary(node.as<Binary>(), to);
    case NodeKind::Member: return load(reference(node, nullptr, to), to);
    case NodeKind::Call: return call(node.as<Call>(), to);
    case NodeKind::New: return construct(node.as<New>(), to);
    case NodeKind::TaggedTemplate: return tagged_template(node.as<TaggedTemplate>(), to);
    case NodeKind::Yield: return yield(node.as<Yield>(), to);
    case NodeKind::Await: return await(to, operand(*node.as<Await>().argument, to), node.span);
    default: {
      Register work = scratch(to);
      evaluate_in_steps(node, work);
      return move(to, work);
    }
  }
}

/// The expressions that write to their result before they have finished. `to` is a temporary.
void Compiler::evaluate_in_steps(const Node& node, Register to) {
  Label otherwise, end;
  switch (node.kind) {
    case NodeKind::Template: return template_string(node.as<Template>(), to);
    case NodeKind::Array: return array_literal(node.as<Array>().elements, Iteration::Elements, to);
    case NodeKind::Object: return object_literal(node.as<Object>(), to);
    case NodeKind::Class: return class_definition(node.as<Class>(), {}, to);
    case NodeKind::Update: return update(node.as<Update>(), to);
    case NodeKind::Assignment: return assignment(node.as<Assignment>(), to);
    case NodeKind::Chain:
      return chain([&] { evaluate(*node.as<Chain>().expression, to); }, [&] { emit(Op::LoadUndefined, to); });
    case NodeKind::Logical:
      evaluate(*node.as<Logical>().left, to);
      mark(node.as<Logical>().left->span);
      short_circuit(node.as<Logical>().op, to, end);
      evaluate(*node.as<Logical>().right, to);
      return bind(end);
    case NodeKind::Conditional:
      branch(*node.as<Conditional>().test, false, otherwise);
      evaluate(*node.as<Conditional>().consequent, to);
      jump(end);
      bind(otherwise);
      evaluate(*node.as<Conditional>().alternate, to);
      return bind(end);
    case NodeKind::Sequence:
      for (const Node* part : node.as<Sequence>().expressions) evaluate(*part, to);
      return;
    default:
      evaluate(*node.as<ImportCall>().specifier, to);
      if (node.as<ImportCall>().options) discard(*node.as<ImportCall>().options);
      mark(node.span);
      m_code.has_effects = true;
      return emit(Op::ImportDynamically, to, to);
  }
}

void Compiler::evaluate_named(const Node& node, Text name, Register to) {
  if (node.is<Function>()) return closure(node.as<Function>(), {name}, to);
  if (node.is<Class>()) return class_definition(node.as<Class>(), name, to);
  evaluate(node, to);
}

/// Gives a register with the value: the variable's own if it has one. It uses `spare` if that is a temporary.
Register Compiler::operand(const Node& node, Register spare) { return operand_before(node, nullptr, spare); }

/// The same, for a value that must still be there after `later` has been evaluated.
Register Compiler::operand_before(const Node& node, const Node* later, Register spare) {
  Register own = register_of(node);
  bool can_change = node.is<Identifier>() && own != kNoRegister && node.as<Identifier>().binding->assigned;
  if (own != kNoRegister && !(can_change && may_assign(later))) return own;
  Register to = scratch(spare);
  evaluate(node, to);
  return to;
}

void Compiler::discard(const Node& node) {
  Temporaries temporaries(*this);
  if (node.is<Update>()) return update(node.as<Update>(), kNoRegister);
  if (node.is<Assignment>()) return assignment(node.as<Assignment>(), kNoRegister);
  if (!node.is<Sequence>()) return evaluate(node, allocate());
  for (const Node* part : node.as<Sequence>().expressions) discard(*part);
}

/// Jumps if the truth of `test` is `outcome`.
void Compiler::branch(const Node& test, bool outcome, Label& target) {
  Temporaries temporaries(*this);
  if (is_comparison(test)) return compare(test.as<Binary>(), outcome, target);
  if (test.is<Unary>() && test.as<Unary>().op == UnaryOp::Not) {
    return branch(*test.as<Unary>().operand, !outcome, target);
  }
  if (test.is<Boolean>()) {
    if (test.as<Boolean>().value == outcome) jump(target);
    return;
  }
  if (test.is<Logical>() && test.as<Logical>().op != LogicalOp::Coalesce) {
    bool decisive = test.as<Logical>().op == LogicalOp::Or;
    Label end;
    branch(*test.as<Logical>().left, decisive, decisive == outcome ? target : end);
    branch(*test.as<Logical>().right, outcome, target);
    return bind(end);
  }
  Register value = operand(test);
  mark(test.span);
  jump_if(Op::JumpTruthy, outcome, target, value);
}

void Compiler::compare(const Binary& node, bool outcome, Label& target) {
  Op op = opcode_of(node.op);
  if (node.op == BinaryOp::NotEqual || node.op == BinaryOp::StrictNotEqual) outcome = !outcome;
  Register left = operand_before(*node.left, node.right);
  bool with_undefined = is_global_name(*node.right, u"undefined");
  if (op == Op::JumpStrictEqual && with_undefined) return jump_if(Op::JumpUndefined, outcome, target, left);
  if (op == Op::JumpEqual && (with_undefined || node.right->is<Null>())) {
    return jump_if(Op::JumpNullish, outcome, target, left);
  }
  std::optional<int32_t> integer = int_operand(op, *node.right);
  int32_t right = integer ? *integer : operand(*node.right);
  mark(node.span);
  jump_if(integer ? with_int_operand(op) : op, outcome, target, left, right);
}

void Compiler::test_to_boolean(const Node& test, Register to) {
  Label otherwise, end;
  branch(test, false, otherwise);
  emit_flagged(Op::LoadBoolean, true, to);
  jump(end);
  bind(otherwise);
  emit_flagged(Op::LoadBoolean, false, to);
  bind(end);
}

void Compiler::unary(const Unary& node, Register to) {
  const Node& argument = *node.operand;
  auto apply = [&](Op op) {
    Register value = operand(argument, to);
    mark(node.span);
    emit(op, to, value);
  };
  switch (node.op) {
    case UnaryOp::Minus:
      return argument.is<Number>() ? load_number(to, -argument.as<Number>().value) : apply(Op::Negate);
    case UnaryOp::Plus: return apply(Op::ToNumber);
    case UnaryOp::BitNot: return apply(Op::BitNot);
    case UnaryOp::Not: return test_to_boolean(node, to);
    case UnaryOp::Delete: return delete_reference(argument, to);
    case UnaryOp::Void: discard(argument); return emit(Op::LoadUndefined, to);
    case UnaryOp::Typeof:
      if (!argument.is<Identifier>()) return apply(Op::Typeof);
      load_variable(argument.as<Identifier>(), search_with_objects(argument.as<Identifier>()), to, true);
      return emit(Op::Typeof, to, to);
  }
}

void Compiler::binary(const Binary& node, Register to) {
  Register left = operand_before(*node.left, node.right, to);
  if (!node.left->is<PrivateName>()) return operate(node.op, node.span, to, left, *node.right);
  Register object = operand(*node.right);
  mark(node.span);
  emit(Op::HasPrivate, to, object, left);
}

void Compiler::operate(BinaryOp op, Span span, Register to, Register left, const Node& right) {
  Op opcode = opcode_of(op);
  std::optional<int32_t> integer = int_operand(opcode, right);
  int32_t last = integer ? *integer : operand(right, to == left ? kNoRegister : to);
  mark(span);
  emit(integer ? with_int_operand(opcode) : opcode, to, left, last);
}

void Compiler::short_circuit(LogicalOp op, Register value, Label& end) {
  if (op == LogicalOp::Coalesce) return jump_if(Op::JumpNullish, false, end, value);
  jump_if(Op::JumpTruthy, op == LogicalOp::Or, end, value);
}

void Compiler::template_string(const Template& node, Register to) {
  Register part = allocate();
  load_string(to, node.pieces[0]->cooked);
  for (size_t i = 0; i < node.expressions.size(); ++i) {
    Register value = operand(*node.expressions[i], part);
    mark(node.expressions[i]->span);
    emit(Op::AppendText, to, value);
    if (node.pieces[i + 1]->cooked.empty()) continue;
    load_string(part, node.pieces[i + 1]->cooked);
    emit(Op::AppendText, to, part);
  }
}

}  // namespace tickorder::analyzer
