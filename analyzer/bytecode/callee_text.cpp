#include <fmt/core.h>

#include <array>

#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

constexpr std::array<Text, 7> kUnarySigns = {u"-", u"+", u"!", u"~", u"typeof ", u"void ", u"delete "};
constexpr std::array<Text, 3> kLogicalSigns = {u"&&", u"||", u"??"};
constexpr std::array<Text, 22> kBinarySigns = {u"+",   u"-",  u"*", u"/",  u"%",  u"**",        u"<<",  u">>",
                                               u">>>", u"&",  u"|", u"^",  u"==", u"!=",        u"===", u"!==",
                                               u"<",   u"<=", u">", u">=", u"in", u"instanceof"};
constexpr Text kUnnamed = u"(intermediate value)";

class Printer {
 public:
  std::u16string text;

  void print(const Node& node) {
    switch (node.kind) {
      case NodeKind::Identifier: return write(node.as<Identifier>().name);
      case NodeKind::PrivateName: return write(node.as<PrivateName>().name);
      case NodeKind::This: return write(u"this");
      case NodeKind::Null: return write(u"null");
      case NodeKind::Boolean: return write(node.as<Boolean>().value ? u"true" : u"false");
      case NodeKind::Number: return number(node.as<Number>().value);
      case NodeKind::String: return write(u"\"", node.as<String>().value, u"\"");
      case NodeKind::RegExp: return write(u"/", node.as<RegExp>().pattern, u"/", node.as<RegExp>().flags);
      case NodeKind::Template: return template_string(node.as<Template>());
      case NodeKind::Array: return list(u"[", node.as<Array>().elements, u",", u"]");
      case NodeKind::Sequence: return list(u"(", node.as<Sequence>().expressions, u" , ", u")");
      case NodeKind::Object: return write(u"{", Repeat{node.as<Object>().properties.size()}, u"}");
      case NodeKind::Conditional: return write(Repeat{3});
      case NodeKind::Spread: return write(u"(...", *node.as<Spread>().argument, u")");
      case NodeKind::Chain: return print(*node.as<Chain>().expression);
      case NodeKind::Call: return write(*node.as<Call>().callee, u"(...)");
      case NodeKind::TaggedTemplate: return write(*node.as<TaggedTemplate>().tag, u"(...)");
      case NodeKind::Assignment: return print(*node.as<Assignment>().target);
      case NodeKind::Member: return member(node.as<Member>());
      case NodeKind::Unary:
        return write(u"(", kUnarySigns[static_cast<size_t>(node.as<Unary>().op)], *node.as<Unary>().operand, u")");
      case NodeKind::Binary: return infix(node.as<Binary>(), kBinarySigns);
      case NodeKind::Logical: return infix(node.as<Logical>(), kLogicalSigns);
      // What V8 calls the hidden variable that holds a loop's item.
      case NodeKind::ForEach: return write(u".for");
      default: return write(kUnnamed);
    }
  }

 private:
  /// So many values without names.
  struct Repeat {
    size_t count;
  };

  void write_one(Text piece) { text += piece; }
  void write_one(const Node& node) { print(node); }
  void write_one(Repeat repeat) {
    for (size_t i = 0; i < repeat.count; ++i) text += kUnnamed;
  }
  template <class... Pieces>
  void write(const Pieces&... pieces) {
    (write_one(pieces), ...);
  }

  void number(double value) {
    std::string digits = fmt::format("{}", value);
    text.append(digits.begin(), digits.end());
  }

  void list(Text open, List<Node> items, Text separator, Text close) {
    write(open);
    for (size_t i = 0; i < items.size(); ++i) {
      if (i > 0) write(separator);
      if (items[i]) print(*items[i]);
    }
    write(close);
  }

  void template_string(const Template& node) {
    if (node.expressions.empty()) return write(u"\"", node.pieces[0]->cooked, u"\"");
    list(u"", node.expressions, u"", u"");
  }

  void member(const Member& node) {
    const Node& key = *node.property.node;
    write(*node.object, node.optional ? u"?." : u"");
    if (key.is<String>()) return write(node.optional ? u"" : u".", key.as<String>().value);
    write(u"[", key, u"]");
  }

  template <class Operation, size_t N>
  void infix(const Operation& node, const std::array<Text, N>& signs) {
    write(u"(", *node.left, u" ", signs[static_cast<size_t>(node.op)], u" ", *node.right, u")");
  }
};

}  // namespace

std::u16string callee_text(const Node& node) {
  Printer printer;
  printer.print(node);
  return std::move(printer.text);
}

}  // namespace tickorder::analyzer
