#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

#include "analyzer/source.h"

/// The syntax tree, shaped like ESTree. Nodes live in a Tree's arena. Parentheses and types leave no node.
/// Left-nested chains (`a + b + c`, `p.then(f).then(g)`) count towards kMaxNesting, so a walk may recurse freely.
namespace tickorder::analyzer {

struct Binding;
struct Scope;

/// A name or a string's value, with its escapes resolved.
using Text = std::u16string_view;

template <typename T>
using List = std::span<T* const>;

// clang-format off
enum class NodeKind : uint8_t {
  // Expressions.
  Identifier, PrivateName, This, NewTarget, ImportMeta, Super, Null, Boolean, Number, BigInt, String, RegExp, Template,
  TaggedTemplate, Array, Object, Function, Class, Unary, Update, Binary, Logical, Assignment, Conditional, Sequence,
  Member, Call, New, Chain, ImportCall, Await, Yield, Spread,
  // Patterns. A target is one of the first two, an Identifier or, outside declarations, a Member.
  ArrayPattern, ObjectPattern, Defaulted,
  // Statements.
  Empty, ExpressionStatement, Block, VariableDeclaration, FunctionDeclaration, ClassDeclaration, If, For, ForEach, While,
  DoWhile, Switch, Break, Continue, Return, Throw, Try, Labelled, With, Import,
};

enum class UnaryOp : uint8_t { Minus, Plus, Not, BitNot, Typeof, Void, Delete };

enum class BinaryOp : uint8_t {
  Add, Subtract, Multiply, Divide, Remainder, Exponent, ShiftLeft, ShiftRight, ShiftRightUnsigned, BitAnd, BitOr, BitXor,
  Equal, NotEqual, StrictEqual, StrictNotEqual, Less, LessEqual, Greater, GreaterEqual, In, Instanceof,
};
// clang-format on

enum class LogicalOp : uint8_t { And, Or, Coalesce };

struct Node {
  NodeKind kind{};
  /// `(f) = function () {}` does not name the function. The span leaves the parentheses out.
  bool parenthesized = false;
  Span span;

  template <typename T>
  bool is() const {
    return kind == T::kKind;
  }
  template <typename T>
  const T& as() const {
    assert(is<T>());
    return static_cast<const T&>(*this);
  }
  template <typename T>
  T& as() {
    assert(is<T>());
    return static_cast<T&>(*this);
  }
};

template <NodeKind Kind>
struct NodeOf : Node {
  static constexpr NodeKind kKind = Kind;
};

// ---- Names and literals

/// A use or a declaration of a variable. `undefined` is one too.
struct Identifier : NodeOf<NodeKind::Identifier> {
  Text name;
  /// Null for a global.
  Binding* binding = nullptr;
  /// This use may run before the declaration has.
  bool needs_tdz_check = false;
  /// The objects of the `with` statements to search first, innermost first.
  List<Binding> with_objects;
};

/// `#x`, as a Member's property, a class member's key or the left of `in`. The name includes the `#`.
struct PrivateName : NodeOf<NodeKind::PrivateName> {
  Text name;
  Binding* binding = nullptr;
};

/// Its binding needs a TDZ check in a derived constructor.
struct This : NodeOf<NodeKind::This> {
  Binding* binding = nullptr;
};

struct NewTarget : NodeOf<NodeKind::NewTarget> {
  Binding* binding = nullptr;
};

struct ImportMeta : NodeOf<NodeKind::ImportMeta> {};

/// A Member's object (`home_object` is set) or a Call's callee (`callee` and `new_target` are).
struct Super : NodeOf<NodeKind::Super> {
  Binding* this_value = nullptr;
  Binding* home_object = nullptr;
  Binding* callee = nullptr;
  Binding* new_target = nullptr;
};

struct Null : NodeOf<NodeKind::Null> {};

struct Boolean : NodeOf<NodeKind::Boolean> {
  bool value = false;
};

struct Number : NodeOf<NodeKind::Number> {
  double value = 0;
};

struct BigInt : NodeOf<NodeKind::BigInt> {
  /// Without prefix, separators or `n`.
  std::string_view digits;
  int radix = 10;
};

struct String : NodeOf<NodeKind::String> {
  Text value;
};

struct RegExp : NodeOf<NodeKind::RegExp> {
  Text pattern;
  Text flags;
};

struct TemplatePiece {
  Text cooked;
  Text raw;
  /// False after an invalid escape, which only a tagged template may hold.
  bool has_cooked = true;
};

/// There is one more piece than there are expressions.
struct Template : NodeOf<NodeKind::Template> {
  List<TemplatePiece> pieces;
  List<Node> expressions;
};

struct TaggedTemplate : NodeOf<NodeKind::TaggedTemplate> {
  Node* tag = nullptr;
  Template* quasi = nullptr;
};

// ---- Functions, objects and classes

enum class FunctionKind : uint8_t {
  TopLevel,  ///< A whole source, or the prelude.
  Normal,
  Arrow,
  Method,
  Getter,
  Setter,
  BaseConstructor,
  DerivedConstructor,
  FieldInitializer,  ///< A method without parameters, whose `expression` is the field's value.
  StaticBlock,
};

struct Function : NodeOf<NodeKind::Function> {
  FunctionKind function_kind = FunctionKind::Normal;
  bool is_async = false;
  bool is_generator = false;
  bool is_strict = false;
  /// Every parameter is an Identifier, and there is no rest.
  bool has_simple_parameters = true;
  /// What all the spans inside refer to: the snippet or the prelude.
  const Source* source = nullptr;
  /// Only as written after `function`.
  Text name;
  /// Targets or Defaulted.
  List<Node> parameters;
  Node* rest = nullptr;
  List<Node> body;
  /// Stands in place of `body` in `x => x + 1` and in a FieldInitializer.
  Node* expression = nullptr;

  /// Holds the parameters and the implicit bindings below.
  Scope* scope = nullptr;
  /// Holds the body's declarations. It is `scope` itself when the parameters are simple.
  Scope* body_scope = nullptr;
  /// To be filled on entry. Each is null unless this function, or an arrow inside it, needs it.
  Binding* this_value = nullptr;
  Binding* new_target = nullptr;
  Binding* home_object = nullptr;
  Binding* arguments = nullptr;
  /// The running function: a function expression's own name, or the constructor for `super()`.
  Binding* callee = nullptr;

  /// Writing to `arguments[i]` changes parameter i. Those parameters are marked captured and assigned.
  bool has_mapped_arguments() const { return arguments && !is_strict && has_simple_parameters; }
};

/// Unless computed, `node` is a String (also for a plain name), a Number, a BigInt or a PrivateName.
struct Key {
  Node* node = nullptr;
  bool computed = false;

  bool is_named(Text name) const { return node && !computed && node->is<String>() && node->as<String>().value == name; }
};

/// In an Array, or among the arguments of a Call or a New.
struct Spread : NodeOf<NodeKind::Spread> {
  Node* argument = nullptr;
};

struct Array : NodeOf<NodeKind::Array> {
  /// Null for a hole.
  List<Node> elements;
};

struct Property {
  /// A Spread has no key. Prototype is `__proto__: value`. The value of the last three is a Function.
  enum class Kind : uint8_t { Value, Prototype, Spread, Method, Getter, Setter };
  Kind kind = Kind::Value;
  Span span;
  Key key;
  Node* value = nullptr;
};

struct Object : NodeOf<NodeKind::Object> {
  List<Property> properties;
};

struct ClassMember {
  enum class Kind : uint8_t { Method, Getter, Setter, Field, StaticBlock };
  Kind kind = Kind::Method;
  bool is_static = false;
  Span span;
  Key key;
  /// Null for a field without a value.
  Function* function = nullptr;
};

struct Class : NodeOf<NodeKind::Class> {
  Text name;
  Node* heritage = nullptr;
  /// Null when it is not written. It is not among the members.
  Function* constructor = nullptr;
  List<ClassMember> members;
  /// Holds `inner_name` and the private names. It covers the heritage too.
  Scope* scope = nullptr;
  /// The constant by which the class knows itself. Null if it is anonymous.
  Binding* inner_name = nullptr;
};

// ---- Operators

struct Unary : NodeOf<NodeKind::Unary> {
  UnaryOp op{};
  Node* operand = nullptr;
};

/// The target is an Identifier or a Member.
struct Update : NodeOf<NodeKind::Update> {
  bool increment = true;
  bool prefix = false;
  Node* target = nullptr;
};

struct Binary : NodeOf<NodeKind::Binary> {
  BinaryOp op{};
  Node* left = nullptr;
  Node* right = nullptr;
};

struct Logical : NodeOf<NodeKind::Logical> {
  LogicalOp op{};
  Node* left = nullptr;
  Node* right = nullptr;
};

struct Assignment : NodeOf<NodeKind::Assignment> {
  /// `=`, `+=` and its kin (see `binary_op`), or `&&=` and its kin (see `logical_op`). Only Plain takes a pattern.
  enum class Form : uint8_t { Plain, Binary, Logical };
  Form form = Form::Plain;
  BinaryOp binary_op{};
  LogicalOp logical_op{};
  Node* target = nullptr;
  Node* value = nullptr;
};

struct Conditional : NodeOf<NodeKind::Conditional> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  Node* alternate = nullptr;
};

struct Sequence : NodeOf<NodeKind::Sequence> {
  List<Node> expressions;
};

struct Member : NodeOf<NodeKind::Member> {
  Node* object = nullptr;
  Key property;
  /// Written with `?.`.
  bool optional = false;
};

struct Call : NodeOf<NodeKind::Call> {
  Node* callee = nullptr;
  List<Node> arguments;
  bool optional = false;
};

struct New : NodeOf<NodeKind::New> {
  Node* callee = nullptr;
  List<Node> arguments;
};

/// Wraps a whole chain that holds a `?.`: a short circuit jumps to its end.
struct Chain : NodeOf<NodeKind::Chain> {
  Node* expression = nullptr;
};

struct ImportCall : NodeOf<NodeKind::ImportCall> {
  Node* specifier = nullptr;
  Node* options = nullptr;
};

struct Await : NodeOf<NodeKind::Await> {
  Node* argument = nullptr;
};

struct Yield : NodeOf<NodeKind::Yield> {
  /// May be null.
  Node* argument = nullptr;
  bool delegates = false;
};

// ---- Patterns

/// `target = value`, as a parameter or inside a pattern.
struct Defaulted : NodeOf<NodeKind::Defaulted> {
  Node* target = nullptr;
  Node* value = nullptr;
};

struct ArrayPattern : NodeOf<NodeKind::ArrayPattern> {
  /// Targets or Defaulted; null for a hole.
  List<Node> elements;
  Node* rest = nullptr;
};

struct ObjectPattern : NodeOf<NodeKind::ObjectPattern> {
  /// All of kind Value, each with a target or a Defaulted.
  List<Property> properties;
  Node* rest = nullptr;
};

// ---- Statements. A `scope` is null where nothing is declared.

/// Also stands for `debugger`, a type declaration and `export { a }`. `export D` is just the declaration D.
struct Empty : NodeOf<NodeKind::Empty> {};

struct ExpressionStatement : NodeOf<NodeKind::ExpressionStatement> {
  Node* expression = nullptr;
};

struct Block : NodeOf<NodeKind::Block> {
  List<Node> body;
  Scope* scope = nullptr;
};

struct Declarator {
  Span span;
  Node* target = nullptr;
  /// May be null.
  Node* value = nullptr;
};

struct VariableDeclaration : NodeOf<NodeKind::VariableDeclaration> {
  enum class Keyword : uint8_t { Var, Let, Const, Using, AwaitUsing };
  Keyword keyword = Keyword::Var;
  List<Declarator> declarators;
};

/// The closure is made when its scope is entered: see Scope::functions.
struct FunctionDeclaration : NodeOf<NodeKind::FunctionDeclaration> {
  Identifier* name = nullptr;
  Function* function = nullptr;
  /// Annex B: when this statement runs, copy the value of `name` to this `var`. Usually null.
  Binding* var_alias = nullptr;
};

struct ClassDeclaration : NodeOf<NodeKind::ClassDeclaration> {
  Identifier* name = nullptr;
  Class* definition = nullptr;
};

struct If : NodeOf<NodeKind::If> {
  Node* test = nullptr;
  Node* consequent = nullptr;
  /// May be null.
  Node* alternate = nullptr;
};

struct For : NodeOf<NodeKind::For> {
  /// A VariableDeclaration or an expression. Any of these three may be null.
  Node* init = nullptr;
  Node* test = nullptr;
  Node* update = nullptr;
  Node* body = nullptr;
  /// Its captured `let` bindings are copied after `init` and before each `update`.
  Scope* scope = nullptr;
};

struct ForEach : NodeOf<NodeKind::ForEach> {
  enum class Form : uint8_t { In, Of, AwaitOf };
  Form form = Form::Of;
  /// A target, or a VariableDeclaration of one declarator without a value.
  Node* left = nullptr;
  Node* right = nullptr;
  Node* body = nullptr;
  /// Entered once around `right`, with its bindings uninitialised, and then afresh for each iteration.
  Scope* scope = nullptr;
};

struct While : NodeOf<NodeKind::While> {
  Node* test = nullptr;
  Node* body = nullptr;
};

struct DoWhile : NodeOf<NodeKind::DoWhile> {
  Node* body = nullptr;
  Node* test = nullptr;
};

struct SwitchCase {
  /// Null for `default`.
  Node* test = nullptr;
  List<Node> body;
};

struct Switch : NodeOf<NodeKind::Switch> {
  Node* discriminant = nullptr;
  List<SwitchCase> cases;
  /// Covers the cases, not the discriminant.
  Scope* scope = nullptr;
};

struct Break : NodeOf<NodeKind::Break> {
  Text label;
};

struct Continue : NodeOf<NodeKind::Continue> {
  Text label;
};

struct Return : NodeOf<NodeKind::Return> {
  /// May be null.
  Node* argument = nullptr;
};

struct Throw : NodeOf<NodeKind::Throw> {
  Node* argument = nullptr;
};

/// Everything but `block` may be null.
struct Try : NodeOf<NodeKind::Try> {
  Block* block = nullptr;
  Node* parameter = nullptr;
  /// Holds the parameter, and covers `handler`.
  Scope* scope = nullptr;
  Block* handler = nullptr;
  Block* finalizer = nullptr;
};

struct Labelled : NodeOf<NodeKind::Labelled> {
  Text label;
  Node* body = nullptr;
};

struct With : NodeOf<NodeKind::With> {
  Node* object = nullptr;
  Node* body = nullptr;
  /// Covers `body`. Its one binding holds the object.
  Scope* scope = nullptr;
};

struct ImportedName {
  Span span;
  /// "default" for a default import.
  Text name;
  bool is_namespace = false;
  /// Null in `export { name } from`.
  Identifier* local = nullptr;
};

/// An `import` or an `export ... from`. It takes effect before the module's body: see Tree::imports.
struct Import : NodeOf<NodeKind::Import> {
  String* specifier = nullptr;
  List<ImportedName> names;
};

}  // namespace tickorder::analyzer
