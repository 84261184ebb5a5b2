#include "analyzer/tests/tree_text.h"

#include <fmt/core.h>

#include <string_view>

namespace tickorder::analyzer {
namespace {

std::string show(const Node* node);
std::string show(const Property* property);
std::string show(const ClassMember* member);
std::string show(const std::string& text) { return text; }

template <typename Enum>
std::string word(std::string_view words, Enum index) {
  for (int skipped = 0; skipped < static_cast<int>(index); ++skipped) words.remove_prefix(words.find(' ') + 1);
  return std::string(words.substr(0, words.find(' ')));
}

std::string show(BinaryOp op) { return word("+ - * / % ** << >> >>> & | ^ == != === !== < <= > >= in instanceof", op); }
std::string show(LogicalOp op) { return word("&& || ??", op); }

std::string show(Text text) {
  std::string result;
  for (char16_t unit : text) {
    result +=
        unit >= ' ' && unit <= '~' ? std::string(1, static_cast<char>(unit)) : fmt::format("\\u{:04x}", int{unit});
  }
  return result;
}

std::string show(const Key& key) { return key.computed ? "[" + show(key.node) + "]" : show(key.node); }
std::string show(const TemplatePiece* piece) { return piece->has_cooked ? "'" + show(piece->cooked) + "'" : "_"; }
std::string show(const Declarator* declarator) { return show(declarator->target) + "=" + show(declarator->value); }
std::string show(const ImportedName* name) {
  return (name->is_namespace ? "*" : show(name->name)) + "=" + show(name->local);
}
std::string show(const SwitchCase* clause);

/// Leaves out empty statements.
template <typename T>
std::string show(List<T> items) {
  std::string result;
  for (const T* item : items) {
    if (std::string text = show(item); text != ";") result += (result.empty() ? "" : " ") + text;
  }
  return result;
}

template <typename... Parts>
std::string form(std::string head, const Parts&... parts) {
  for (const std::string& part : std::initializer_list<std::string>{show(parts)...})
    head += part.empty() ? "" : " " + part;
  return "(" + head + ")";
}

std::string show(const SwitchCase* clause) { return form("case", clause->test, clause->body); }
std::string show_rest(const Node* rest) { return rest ? form("...", rest) : ""; }

std::string show(const Property* property) {
  return form(word(": proto ... method get set", property->kind), property->key, property->value);
}

std::string show(const ClassMember* member) {
  std::string head = (member->is_static ? "static " : "") + word("method get set field block", member->kind);
  return form(head, member->key, member->function);
}

std::string show_function(const Function& node) {
  if (node.function_kind == FunctionKind::FieldInitializer) return show(node.expression);
  std::string head = node.function_kind == FunctionKind::Arrow ? "=>" : "function";
  head = (node.is_async ? "async " : "") + head + (node.is_generator ? "*" : "");
  return form(head, node.name, form("of", node.parameters, show_rest(node.rest)),
              node.expression ? show(node.expression) : "{" + show(node.body) + "}");
}

std::string show_assignment(const Assignment& node) {
  std::string op = node.form == Assignment::Form::Binary ? show(node.binary_op) : "";
  if (node.form == Assignment::Form::Logical) op = show(node.logical_op);
  return form(op + "=", node.target, node.value);
}

std::string show(const Node* node) {
  if (!node) return "_";
// One line for each kind of node, in which `n` is the node as that kind.
#define SHOW(Kind, text)                               \
  case NodeKind::Kind: {                               \
    [[maybe_unused]] const auto& n = node->as<Kind>(); \
    return text;                                       \
  }
  switch (node->kind) {
    SHOW(Identifier, show(n.name))
    SHOW(PrivateName, show(n.name))
    SHOW(This, "this")
    SHOW(NewTarget, "new.target")
    SHOW(ImportMeta, "import.meta")
    SHOW(Super, "super")
    SHOW(Null, "null")
    SHOW(Boolean, n.value ? "true" : "false")
    SHOW(Number, fmt::format("{}", n.value))
    SHOW(BigInt, fmt::format("(bigint {} {})", n.radix, n.digits))
    SHOW(String, "'" + show(n.value) + "'")
    SHOW(RegExp, "/" + show(n.pattern) + "/" + show(n.flags))
    SHOW(Template, form("template", n.pieces, n.expressions))
    SHOW(TaggedTemplate, form("tag", n.tag, n.quasi))
    SHOW(Array, form("array", n.elements))
    SHOW(Object, form("object", n.properties))
    SHOW(Function, show_function(n))
    SHOW(Class, form("class", n.name, n.heritage, n.constructor, n.members))
    SHOW(Unary, form(word("- + ! ~ typeof void delete", n.op), n.operand))
    SHOW(Update, form(std::string(n.prefix ? "" : "post") + (n.increment ? "++" : "--"), n.target))
    SHOW(Binary, form(show(n.op), n.left, n.right))
    SHOW(Logical, form(show(n.op), n.left, n.right))
    SHOW(Assignment, show_assignment(n))
    SHOW(Conditional, form("?", n.test, n.consequent, n.alternate))
    SHOW(Sequence, form(",", n.expressions))
    SHOW(Member, form(n.optional ? "?." : ".", n.object, n.property))
    SHOW(Call, form(n.optional ? "?.call" : "call", n.callee, n.arguments))
    SHOW(New, form("new", n.callee, n.arguments))
    SHOW(Chain, form("chain", n.expression))
    SHOW(ImportCall, form("import()", n.specifier, n.options))
    SHOW(Await, form("await", n.argument))
    SHOW(Yield, form(n.delegates ? "yield*" : "yield", n.argument))
    SHOW(Spread, form("...", n.argument))
    SHOW(ArrayPattern, form("[]", n.elements, show_rest(n.rest)))
    SHOW(ObjectPattern, form("{}", n.properties, show_rest(n.rest)))
    SHOW(Defaulted, form("default", n.target, n.value))
    SHOW(Empty, ";")
    SHOW(ExpressionStatement, show(n.expression))
    SHOW(Block, "{" + show(n.body) + "}")
    SHOW(VariableDeclaration, form(word("var let const using await-using", n.keyword), n.declarators))
    SHOW(FunctionDeclaration, form("declare", n.function))
    SHOW(ClassDeclaration, form("declare", n.definition))
    SHOW(If, form("if", n.test, n.consequent, n.alternate))
    SHOW(For, form("for", n.init, n.test, n.update, n.body))
    SHOW(ForEach, form(word("for-in for-of for-await", n.form), n.left, n.right, n.body))
    SHOW(While, form("while", n.test, n.body))
    SHOW(DoWhile, form("do", n.body, n.test))
    SHOW(Switch, form("switch", n.discriminant, n.cases))
    SHOW(Break, form("break", n.label))
    SHOW(Continue, form("continue", n.label))
    SHOW(Return, form("return", n.argument))
    SHOW(Throw, form("throw", n.argument))
    SHOW(Try, form("try", n.block, n.parameter, n.handler, n.finalizer))
    SHOW(Labelled, form("label", n.label, n.body))
    SHOW(With, form("with", n.object, n.body))
    SHOW(Import, form("import", n.specifier, n.names))
  }
#undef SHOW
  return "";
}

}  // namespace

std::string tree_text(const Function& function) { return show(function.body); }

}  // namespace tickorder::analyzer
