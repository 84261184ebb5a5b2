#include <optional>

#include "analyzer/syntax/lowering.h"
#include "analyzer/syntax/syntax_errors.h"

namespace tickorder::analyzer {
namespace {

// clang-format off
enum Precedence : int {
  kAssignment, kConditional, kCoalesce, kOr, kAnd, kBitOr, kBitXor, kBitAnd, kEquality, kRelational, kShift, kAdditive,
  kMultiplicative, kExponent, kUnary, kUpdate, kLeftHandSide,
};
// clang-format on

struct BinaryOperator {
  BinaryOp op;
  Precedence precedence;
};

/// Also for its compound assignment.
BinaryOperator binary_operator(TokenKind token) {
  // clang-format off
  switch (token) {
    case "+"_t: case "+="_t: return {BinaryOp::Add, kAdditive};
    case "-"_t: case "-="_t: return {BinaryOp::Subtract, kAdditive};
    case "*"_t: case "*="_t: return {BinaryOp::Multiply, kMultiplicative};
    case "/"_t: case "/="_t: return {BinaryOp::Divide, kMultiplicative};
    case "%"_t: case "%="_t: return {BinaryOp::Remainder, kMultiplicative};
    case "**"_t: case "**="_t: return {BinaryOp::Exponent, kExponent};
    case "<<"_t: case "<<="_t: return {BinaryOp::ShiftLeft, kShift};
    case ">>"_t: case ">>="_t: return {BinaryOp::ShiftRight, kShift};
    case ">>>"_t: case ">>>="_t: return {BinaryOp::ShiftRightUnsigned, kShift};
    case "&"_t: case "&="_t: return {BinaryOp::BitAnd, kBitAnd};
    case "|"_t: case "|="_t: return {BinaryOp::BitOr, kBitOr};
    case "^"_t: case "^="_t: return {BinaryOp::BitXor, kBitXor};
    case "=="_t: return {BinaryOp::Equal, kEquality};
    case "!="_t: return {BinaryOp::NotEqual, kEquality};
    case "==="_t: return {BinaryOp::StrictEqual, kEquality};
    case "!=="_t: return {BinaryOp::StrictNotEqual, kEquality};
    case "<"_t: return {BinaryOp::Less, kRelational};
    case "<="_t: return {BinaryOp::LessEqual, kRelational};
    case ">"_t: return {BinaryOp::Greater, kRelational};
    case ">="_t: return {BinaryOp::GreaterEqual, kRelational};
    case "in"_t: return {BinaryOp::In, kRelational};
    default: return {BinaryOp::Instanceof, kRelational};
  }
  // clang-format on
}

std::optional<LogicalOp> logical_operator(const Token& token) {
  if (token.is("&&"_t, "&&="_t)) return LogicalOp::And;
  if (token.is("||"_t, "||="_t)) return LogicalOp::Or;
  if (token.is("??"_t, "?\?="_t)) return LogicalOp::Coalesce;
  return std::nullopt;
}

Precedence precedence_of(LogicalOp op) { return op == LogicalOp::And ? kAnd : op == LogicalOp::Or ? kOr : kCoalesce; }

UnaryOp unary_operator(TokenKind token) {
  switch (token) {
    case "-"_t: return UnaryOp::Minus;
    case "+"_t: return UnaryOp::Plus;
    case "!"_t: return UnaryOp::Not;
    case "~"_t: return UnaryOp::BitNot;
    case "typeof"_t: return UnaryOp::Typeof;
    case "void"_t: return UnaryOp::Void;
    default: return UnaryOp::Delete;
  }
}

Precedence precedence_of(const Syntax& syntax, const Tokens& tokens) {
  switch (syntax.rule) {
    case "assignment_expression"_r:
    case "augmented_assignment_expression"_r:
    case "arrow_function"_r:
    case "yield_expression"_r: return kAssignment;
    case "ternary_expression"_r: return kConditional;
    case "binary_expression"_r: {
      const Token& token = tokens[syntax.child().last + 1];
      std::optional<LogicalOp> logical = logical_operator(token);
      return logical ? precedence_of(*logical) : binary_operator(token.kind).precedence;
    }
    case "unary_expression"_r:
    case "await_expression"_r: return kUnary;
    case "update_expression"_r: return kUpdate;
    default: return kLeftHandSide;
  }
}

bool is_private_member(const Node& node) {
  if (node.is<Chain>()) return is_private_member(*node.as<Chain>().expression);
  return node.is<Member>() && node.as<Member>().property.node->is<PrivateName>();
}

}  // namespace

/// The grammar lets any expression be an operand, as in `a + b = c` or `a || () => {}`.
Node* Lowering::operand(const Syntax& syntax, int least_precedence) {
  Node* node = expression(syntax);
  if (precedence_of(syntax, m_tokens) >= least_precedence) return node;
  if (node->is<Assignment>()) fail(syntax.child(), "Invalid left-hand side in assignment");
  if (node->is<Function>())
    fail(syntax, "Malformed arrow function parameter list", "Put the arrow function in parentheses.");
  if (node->is<Yield>()) unexpected(syntax.first);
  if (node->is<Update>()) unexpected(syntax.last + 1);
  if (least_precedence == kUpdate && m_tokens[syntax.last + 1].is("**"_t)) {
    fail(syntax,
         "Unary operator used immediately before exponentiation expression. Parenthesis must be used to disambiguate "
         "operator precedence");
  }
  refuse(syntax, "this mixture of operators without parentheses");
}

Node* Lowering::left_hand_side(const Syntax& syntax) { return operand(syntax, kLeftHandSide); }

Node* Lowering::unary(const Syntax& syntax) {
  auto* node = make<Unary>(syntax);
  node->op = unary_operator(m_tokens[syntax.first].kind);
  bool tests_name = node->op == UnaryOp::Typeof && syntax.child().is("identifier"_r);
  node->operand = tests_name ? reference(syntax.child(), ScopeBuilder::Use::Typeof) : operand(syntax.child(), kUnary);
  if (node->op != UnaryOp::Delete) return node;
  if (m_context.is_strict && node->operand->is<Identifier>()) {
    fail(syntax.child(), "Delete of an unqualified identifier in strict mode");
  }
  if (is_private_member(*node->operand)) fail(syntax.child(), "Private fields can not be deleted");
  return node;
}

Node* Lowering::update(const Syntax& syntax) {
  auto* node = make<Update>(syntax);
  node->prefix = syntax.first != syntax.child().first;
  const Token& sign = m_tokens[node->prefix ? syntax.first : syntax.last];
  node->increment = sign.is("++"_t);
  if (!node->prefix && sign.newline_before) repair(syntax.last - 1, &Token::semicolon_after);
  node->target = simple_target(syntax.child(), node->prefix ? "Invalid left-hand side expression in prefix operation"
                                                            : "Invalid left-hand side expression in postfix operation");
  return node;
}

Node* Lowering::binary(const Syntax& syntax) {
  const Syntax& left = syntax.child();
  const Token& token = m_tokens[left.last + 1];
  if (std::optional<LogicalOp> op = logical_operator(token)) return logical(syntax, *op);
  auto [op, precedence] = binary_operator(token.kind);
  auto* node = make<Binary>(syntax);
  node->op = op;
  if (left.is("private_property_identifier"_r)) {
    note(Feature::PrivateIn, span(left));
    node->left = key(left).node;
  } else {
    node->left = operand(left, op == BinaryOp::Exponent ? kUpdate : precedence);
  }
  const Syntax& right = syntax.child(1);
  if (m_tokens[right.first].is("<private>"_t) && precedence >= kRelational) unexpected(right.first);
  node->right = operand(right, op == BinaryOp::Exponent ? kExponent : precedence + 1);
  return node;
}

Node* Lowering::logical(const Syntax& syntax, LogicalOp op) {
  auto* node = make<Logical>(syntax);
  node->op = op;
  node->left = operand(syntax.child(), precedence_of(op));
  node->right = operand(syntax.child(1), precedence_of(op) + 1);
  if (op != LogicalOp::Coalesce) return node;
  uint32_t token = syntax.child().last + 1;
  note(Feature::NullishCoalescing, m_tokens[token].span);
  for (const Node* side : {node->left, node->right}) {
    if (side->is<Logical>() && !side->parenthesized && side->as<Logical>().op != op) {
      unexpected(side == node->left ? token : syntax.child(1).child().last + 1);
    }
  }
  return node;
}

Node* Lowering::conditional(const Syntax& syntax) {
  auto* node = make<Conditional>(syntax);
  node->test = operand(syntax.child(), kCoalesce);
  node->consequent = expression(syntax.child(1));
  node->alternate = expression(syntax.child(2));
  return node;
}

Node* Lowering::assignment(const Syntax& syntax) {
  const Syntax& left = syntax.child();
  const Token& token = m_tokens[left.last + 1];
  auto* node = make<Assignment>(syntax);
  if (std::optional<LogicalOp> op = logical_operator(token)) {
    note(Feature::LogicalAssignment, token.span);
    node->form = Assignment::Form::Logical;
    node->logical_op = *op;
  } else if (!token.is("="_t)) {
    node->form = Assignment::Form::Binary;
    node->binary_op = binary_operator(token.kind).op;
  }
  bool destructures = left.is("array_pattern"_r, "object_pattern"_r);
  node->target = destructures ? target(left, {}) : simple_target(left, "Invalid left-hand side in assignment");
  node->value = expression(syntax.child(1));
  return node;
}

Node* Lowering::await(const Syntax& syntax) {
  // Outside async code `await (x)` calls a variable, but `await x` can only be a mistake.
  const Token& next = m_tokens[syntax.first + 1];
  bool is_mistake = !next.newline_before && next.is("<name>"_t, "new"_t, "<number>"_t, "<string>"_t);
  if (!m_context.await_is_keyword && !is_mistake) repair(syntax.first, &Token::shown_as_name);
  require_await_allowed(syntax.first);
  auto* node = make<Await>(syntax);
  node->argument = operand(syntax.child(), kUnary);
  return node;
}

void Lowering::require_await_allowed(uint32_t token) {
  Function& function = *m_context.function;
  if (m_context.await_is_keyword && m_context.in_parameters) {
    fail(m_tokens[token].span, "Illegal await-expression in formal parameters of async function");
  }
  if (m_goal == Goal::Module && function.function_kind == FunctionKind::TopLevel) {
    note(Feature::TopLevelAwait, m_tokens[token].span);
    function.is_async = true;
  }
  if (!function.is_async) throw misplaced_await(m_tokens.site(token));
}

Node* Lowering::yield(const Syntax& syntax) {
  if (!m_context.yield_is_keyword) {
    checked_name(syntax.first);
    repair(syntax.first, &Token::shown_as_name);
  }
  if (m_context.in_parameters) fail(m_tokens[syntax.first].span, "Yield expression not allowed in formal parameter");
  auto* node = make<Yield>(syntax);
  if (syntax.child_count == 0) return node;
  if (m_tokens[syntax.first + 1].newline_before) repair(syntax.first, &Token::semicolon_after);
  node->delegates = m_tokens[syntax.first + 1].is("*"_t);
  node->argument = expression(syntax.child());
  return node;
}

}  // namespace tickorder::analyzer
