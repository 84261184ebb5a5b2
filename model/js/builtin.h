#pragma once

#include <span>
#include <string_view>

#include "model/js/function.h"

namespace tickorder::js {

/// One property of a built-in object. Its value is made when it is first read.
struct Member {
  enum class Kind : uint8_t { Method, Accessor, Number, Text, Object, Computed };

  /// As Key::named takes it.
  std::string_view name;
  Kind kind;
  uint8_t attributes = kHidden;
  uint8_t length = 0;
  uint8_t traits = kNoTraits;
  NativeCode code = nullptr;
  NativeCode setter = nullptr;
  const Builtin* builtin = nullptr;
  Value (*compute)(Vm&) = nullptr;
  const char* text = nullptr;
  double number = 0;
};

constexpr Member method(std::string_view name, uint8_t length, NativeCode code, uint8_t traits = kNoTraits,
                        uint8_t attributes = kHidden) {
  return {.name = name,
          .kind = Member::Kind::Method,
          .attributes = attributes,
          .length = length,
          .traits = traits,
          .code = code};
}
constexpr Member accessor(std::string_view name, NativeCode getter, NativeCode setter = nullptr,
                          uint8_t attributes = kConfigurable, uint8_t traits = kNoTraits) {
  return {.name = name,
          .kind = Member::Kind::Accessor,
          .attributes = attributes,
          .traits = traits,
          .code = getter,
          .setter = setter};
}
constexpr Member constant(std::string_view name, double number, uint8_t attributes = kFrozen) {
  return {.name = name, .kind = Member::Kind::Number, .attributes = attributes, .number = number};
}
constexpr Member text(std::string_view name, const char* text, uint8_t attributes = kHidden) {
  return {.name = name, .kind = Member::Kind::Text, .attributes = attributes, .text = text};
}
constexpr Member object(std::string_view name, const Builtin& builtin, uint8_t attributes = kHidden) {
  return {.name = name, .kind = Member::Kind::Object, .attributes = attributes, .builtin = &builtin};
}
constexpr Member computed(std::string_view name, Value (*compute)(Vm&), uint8_t attributes = kHidden) {
  return {.name = name, .kind = Member::Kind::Computed, .attributes = attributes, .compute = compute};
}
constexpr Member to_string_tag(const char* tag) { return text("@@toStringTag", tag, kConfigurable); }

/// A built-in object as a constant table: `constinit const Builtin kMath{...}`. Vm::builtin makes it on first use.
///
/// `path` is looked up among the names generated from the real runtimes. A member that this runtime lacks is absent,
/// and a name that it has and the table lacks is refused, so a table lists only what it models, for all versions.
struct Builtin {
  /// How a snippet reaches it: "Math", "Array.prototype", "process", or from a module, "fs:" and "fs:promises".
  std::string_view path;
  /// Null means Object.prototype, or Function.prototype for a function.
  const Builtin* inherits = nullptr;
  std::span<const Member> members;

  /// For a function: its code, which serves both calls and `new`, and its length. Its name is the end of `path`.
  NativeCode code = nullptr;
  uint8_t length = 0;
  uint8_t traits = kNoTraits;
  /// For a constructor: its `prototype` property. That table lists `object("constructor", ...)` itself.
  const Builtin* prototype = nullptr;

  /// Makes the bare object, where it is not an ordinary one: Array.prototype is an array, `process` an emitter.
  Object* (*make)(Vm&, Object* inherits) = nullptr;

  /// Its place in each Vm's cache, given on first use.
  mutable uint32_t slot = 0;
};

}  // namespace tickorder::js
