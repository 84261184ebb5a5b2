#include "analyzer/bytecode/round.h"

#include <algorithm>
#include <utility>

#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

/// A loop that does more than this in a round is doing work.
constexpr size_t kMostActions = 16;
constexpr int kMostHelperCalls = 4;

bool leaves_loop(const Node& statement) {
  if (statement.is<Block>())
    return !statement.as<Block>().body.empty() && leaves_loop(*statement.as<Block>().body.back());
  return statement.is<Break>() || statement.is<Return>() || statement.is<Throw>();
}

/// Whether it does nothing but perhaps begin the next round.
bool is_idle(const Node& statement) {
  if (!statement.is<Block>())
    return statement.is<Empty>() || (statement.is<Continue>() && statement.as<Continue>().label.empty());
  List<Node> body = statement.as<Block>().body;
  return std::all_of(body.begin(), body.end(), [](const Node* inner) { return is_idle(*inner); });
}

/// Whether a statement that ends by leaving the loop could go round again first.
bool may_continue(const Node& statement) {
  if (!statement.is<Block>()) {
    return !leaves_loop(statement) && !statement.is<ExpressionStatement>() && !statement.is<VariableDeclaration>();
  }
  List<Node> body = statement.as<Block>().body;
  return std::any_of(body.begin(), body.end(), [](const Node* inner) { return may_continue(*inner); });
}

const Identifier* plain_variable(const Node& node) {
  return node.is<Identifier>() && node.as<Identifier>().with_objects.empty() ? &node.as<Identifier>() : nullptr;
}

/// Each method gives false if it meets something that may have an effect.
class RoundReader {
 public:
  RoundReader(const Node* loop_test, const ClockReaders& clock_readers)
      : m_loop_test(loop_test), m_clock_readers(clock_readers) {}

  std::vector<Action> actions;

  bool test(const Node& node) { return add({.kind = Action::Kind::Test, .value = &node}); }

  bool statement(const Node& node) {
    switch (node.kind) {
      case NodeKind::Empty: return true;
      case NodeKind::Continue: return is_idle(node) && skip_rest();
      case NodeKind::ExpressionStatement: return effect(*node.as<ExpressionStatement>().expression);
      case NodeKind::Block: return all(node.as<Block>().body, [&](const Node& inner) { return statement(inner); });
      case NodeKind::VariableDeclaration:
        if (node.as<VariableDeclaration>().keyword >= VariableDeclaration::Keyword::Using) return false;
        return all(node.as<VariableDeclaration>().declarators, [&](const Declarator& declarator) {
          return declarator.value && assignment(*declarator.target, *declarator.value);
        });
      case NodeKind::If:
        return test(*node.as<If>().test) && outcome(node.as<If>().consequent) && outcome(node.as<If>().alternate);
      // As in `if (early) continue; break;`
      default:
        return m_may_have_continued && leaves_loop(node) &&
               !(node.is<Return>() && may_assign(node.as<Return>().argument));
    }
  }

  bool effect(const Node& node) {
    if (node.is<Sequence>())
      return all(node.as<Sequence>().expressions, [&](const Node& part) { return effect(part); });
    if (node.is<Update>()) return update(node.as<Update>());
    if (!node.is<Assignment>()) return add({.kind = Action::Kind::Compute, .value = &node});
    const auto& change = node.as<Assignment>();
    if (change.form == Assignment::Form::Plain) return assignment(*change.target, *change.value);
    return change.form == Assignment::Form::Binary && accumulate(*change.target, change.binary_op, *change.value);
  }

  /// The loop's own update runs even after a `continue`.
  void reach_update() { m_may_have_continued = false; }

 private:
  template <class Item, class Check>
  static bool all(List<Item> items, const Check& check) {
    return std::all_of(items.begin(), items.end(), [&](const Item* item) { return check(*item); });
  }

  bool skip_rest() { return m_may_have_continued = true; }

  bool outcome(const Node* branch) {
    if (!branch) return true;
    if (is_idle(*branch)) return skip_rest();
    return (leaves_loop(*branch) && !may_continue(*branch)) || sets_last_round(*branch);
  }

  /// As `done = true` does in `while (!done)`.
  bool sets_last_round(const Node& statement) const {
    if (statement.is<Block>()) {
      List<Node> body = statement.as<Block>().body;
      return all(body, [](const Node& inner) { return inner.is<ExpressionStatement>(); }) &&
             std::any_of(body.begin(), body.end(), [&](const Node* inner) { return sets_last_round(*inner); });
    }
    const Node* expression =
        statement.is<ExpressionStatement>() ? statement.as<ExpressionStatement>().expression : nullptr;
    if (!m_loop_test || !expression || !expression->is<Assignment>()) return false;
    const auto& change = expression->as<Assignment>();
    bool is_negated = m_loop_test->is<Unary>() && m_loop_test->as<Unary>().op == UnaryOp::Not;
    const Identifier* flag = plain_variable(is_negated ? *m_loop_test->as<Unary>().operand : *m_loop_test);
    const Identifier* target = plain_variable(*change.target);
    return flag && target && same_variable(*flag, *target) && change.form == Assignment::Form::Plain &&
           change.value->is<Boolean>() && change.value->as<Boolean>().value == is_negated;
  }

  bool add(Action action) {
    if (action.value && !read(*action.value, action.inputs)) return false;
    if (m_may_have_continued && action.kind != Action::Kind::Test) return false;
    actions.push_back(std::move(action));
    return actions.size() <= kMostActions;
  }

  bool update(const Update& node) {
    const Identifier* target = plain_variable(*node.target);
    return target && add({.kind = Action::Kind::Accumulate, .target = target, .step = node.increment ? 1.0 : -1.0});
  }

  bool accumulate(const Node& variable, BinaryOp op, const Node& value) {
    const Identifier* target = plain_variable(variable);
    if (!target) return false;
    if (value.is<Number>() && (op == BinaryOp::Add || op == BinaryOp::Subtract)) {
      double step = op == BinaryOp::Add ? value.as<Number>().value : -value.as<Number>().value;
      return add({.kind = Action::Kind::Accumulate, .target = target, .step = step});
    }
    return add({.kind = Action::Kind::Accumulate, .target = target, .value = &value, .adds = op == BinaryOp::Add});
  }

  bool assignment(const Node& variable, const Node& value) {
    const Identifier* target = plain_variable(variable);
    if (!target) return false;
    const Identifier* left = value.is<Binary>() ? plain_variable(*value.as<Binary>().left) : nullptr;
    if (left && same_variable(*left, *target) && value.as<Binary>().op < BinaryOp::Equal) {
      return accumulate(variable, value.as<Binary>().op, *value.as<Binary>().right);
    }
    return add({.kind = Action::Kind::Compute, .target = target, .value = &value});
  }

  bool read(const Node& node, Inputs& inputs) {
    if (!node.is<Binary>() && m_clock_readers.reads_clock(node)) return inputs.reads_clock = true;
    switch (node.kind) {
      case NodeKind::This:
      case NodeKind::Null:
      case NodeKind::Boolean:
      case NodeKind::Number:
      case NodeKind::BigInt:
      case NodeKind::String:
      case NodeKind::PrivateName: return true;
      case NodeKind::Identifier: inputs.variables.push_back(&node.as<Identifier>()); return plain_variable(node);
      case NodeKind::Unary: return node.as<Unary>().op != UnaryOp::Delete && read(*node.as<Unary>().operand, inputs);
      case NodeKind::Binary:
        if (node.as<Binary>().op >= BinaryOp::Equal) ++inputs.comparisons;
        return read(*node.as<Binary>().left, inputs) && read(*node.as<Binary>().right, inputs);
      case NodeKind::Logical:
        inputs.has_branches = true;
        return read(*node.as<Logical>().left, inputs) && read(*node.as<Logical>().right, inputs);
      case NodeKind::Conditional: {
        const auto& choice = node.as<Conditional>();
        inputs.has_branches = true;
        return read(*choice.test, inputs) && read(*choice.consequent, inputs) && read(*choice.alternate, inputs);
      }
      case NodeKind::Member:
        inputs.properties.push_back(property_name(node));
        return read(*node.as<Member>().object, inputs) && read(*node.as<Member>().property.node, inputs);
      case NodeKind::Call: return call(node.as<Call>(), inputs);
      // These two take effect before the action that holds them: `while (n--)`, `while ((now = Date.now()) < end)`.
      case NodeKind::Update:
        return !inputs.has_branches && m_helper_depth == 0 && update(node.as<Update>()) &&
               read(*node.as<Update>().target, inputs);
      case NodeKind::Assignment:
        return !inputs.has_branches && m_helper_depth == 0 && effect(node) &&
               read(*node.as<Assignment>().target, inputs);
      default: return false;
    }
  }

  bool call_helper(const Function& helper, List<Node> arguments, Inputs& inputs) {
    if (++inputs.helper_calls > kMostHelperCalls) return false;
    if (!all(arguments, [&](const Node& argument) { return read(argument, inputs); })) return false;
    ++m_helper_depth;
    bool has_no_effect = !result_of(helper) || read(*result_of(helper), inputs);
    --m_helper_depth;
    return has_no_effect;
  }

  bool call(const Call& node, Inputs& inputs) {
    if (const Function* helper = m_clock_readers.helper_named(*node.callee)) {
      return call_helper(*helper, node.arguments, inputs);
    }
    Text method = property_name(*node.callee);
    const Node* object = method.empty() ? nullptr : node.callee->as<Member>().object;
    if (object && node.arguments.empty() && (method == u"getTime" || method == u"valueOf"))
      return read(*object, inputs);
    bool converts = is_global_name(*node.callee, u"Number") || is_global_name(*node.callee, u"BigInt");
    if (!converts && !(object && is_global_name(*object, u"Math"))) return false;
    ++inputs.calls;
    if (method == u"random") inputs.is_random = true;
    return all(node.arguments, [&](const Node& argument) { return read(argument, inputs); });
  }

  const Node* m_loop_test;
  const ClockReaders& m_clock_readers;
  int m_helper_depth = 0;
  /// What follows may be skipped in some rounds.
  bool m_may_have_continued = false;
};

}  // namespace

bool same_variable(const Identifier& a, const Identifier& b) { return a.binding == b.binding && a.name == b.name; }

bool Inputs::reads(const Identifier& variable) const {
  // A global is also a property of the global object, and a parameter may be one of `arguments`.
  return std::any_of(variables.begin(), variables.end(),
                     [&](const Identifier* read) { return same_variable(*read, variable); }) ||
         std::any_of(properties.begin(), properties.end(),
                     [&](Text property) { return property.empty() || property == variable.name; });
}

std::optional<std::vector<Action>> actions_of(const Loop& loop, const ClockReaders& clock_readers) {
  RoundReader reader(loop.test, clock_readers);
  if ((loop.test && !reader.test(*loop.test)) || !reader.statement(*loop.body)) return std::nullopt;
  reader.reach_update();
  if (loop.update && !reader.effect(*loop.update)) return std::nullopt;
  return std::move(reader.actions);
}

}  // namespace tickorder::analyzer
