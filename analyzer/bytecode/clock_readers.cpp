#include <algorithm>
#include <array>

#include "analyzer/bytecode/idle_loops.h"
#include "analyzer/bytecode/queries.h"
#include "analyzer/syntax/scope.h"

namespace tickorder::analyzer {
namespace {

constexpr auto kClocks =
    std::to_array<Text>({u"Date.now", u"performance.now", u"window.performance.now", u"globalThis.performance.now",
                         u"perf_hooks.performance.now", u"process.hrtime.bigint", u"hrtime.bigint", u"process.uptime"});

constexpr auto kDateReaders = std::to_array<Text>({u"getTime", u"valueOf", u"getSeconds", u"getUTCSeconds"});

}  // namespace

const Node* result_of(const Function& helper) {
  if (helper.expression) return helper.expression;
  return helper.body.empty() ? nullptr : helper.body[0]->as<Return>().argument;
}

void ClockReaders::learn(List<Node> statements) {
  for (const Node* statement : statements) {
    if (!statement->is<VariableDeclaration>()) continue;
    for (const Declarator* declarator : statement->as<VariableDeclaration>().declarators) {
      if (declarator->value && declarator->target->is<Identifier>()) {
        learn(declarator->target->as<Identifier>(), *declarator->value);
      }
    }
  }
}

void ClockReaders::learn(const FunctionDeclaration& declaration) { learn(*declaration.name, *declaration.function); }

void ClockReaders::learn(const Identifier& name, const Node& value) {
  if (name.binding && !name.binding->assigned) m_values[name.binding->id] = &value;
}

const Node* ClockReaders::value_of(const Node& name) const {
  bool is_declared =
      name.is<Identifier>() && name.as<Identifier>().binding && name.as<Identifier>().with_objects.empty();
  return is_declared ? m_values[name.as<Identifier>().binding->id] : nullptr;
}

const Function* ClockReaders::helper_named(const Node& callee) const {
  const Node* value = value_of(callee);
  if (!value || !value->is<Function>()) return nullptr;
  const auto& function = value->as<Function>();
  bool is_plain = !function.is_async && !function.is_generator && function.has_simple_parameters;
  bool only_returns = function.body.empty() || (function.body.size() == 1 && function.body[0]->is<Return>());
  return is_plain && only_returns ? &function : nullptr;
}

bool ClockReaders::reads_clock(const Node& node) const {
  if (node.is<New>()) return node.as<New>().arguments.empty() && is_global_name(*node.as<New>().callee, u"Date");
  if (node.is<Unary>()) return node.as<Unary>().op == UnaryOp::Plus && reads_clock(*node.as<Unary>().operand);
  if (node.is<Binary>()) {
    // As in `Date.now() - start`.
    const auto& difference = node.as<Binary>();
    return difference.op == BinaryOp::Subtract && difference.right->is<Identifier>() && reads_clock(*difference.left);
  }
  if (!node.is<Call>() || !node.as<Call>().arguments.empty()) return false;
  const Node& callee = *node.as<Call>().callee;
  if (callee.is<Identifier>()) return value_of(callee) && spells(*value_of(callee), u"Date.now");
  if (std::ranges::count(kDateReaders, property_name(callee)) > 0) {
    return reads_clock(*callee.as<Member>().object);
  }
  return std::any_of(kClocks.begin(), kClocks.end(), [&](Text clock) { return spells(callee, clock); });
}

}  // namespace tickorder::analyzer
