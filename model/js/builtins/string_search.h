#pragma once

#include <span>
#include <string_view>

#include "model/js/builtins/sizes.h"

/// The methods of String.prototype that look for text or for a pattern.
namespace tickorder::js {

/// One match, as a replacement sees it.
struct Replaced {
  String* subject;
  size_t position;
  /// The whole match, then each capture. Each is a string or undefined.
  Values parts;
  Value groups;
};

/// Appends what takes a match's place: the callback's answer, or the template with its `$` forms filled in.
Result<> append_replacement(Vm& vm, TextBuilder& out, Value replacement, const Replaced& match);
/// The replacement argument as append_replacement takes it: a function, a string or an unknown string.
Result<Value> to_replacement(Vm& vm, Value value);
/// The second argument of split.
Result<uint32_t> to_split_limit(Vm& vm, Value value);
/// The receiver as a string.
Result<String*> self_string(Vm& vm, const Call& call);

Result<Value> string_index_of(Vm& vm, const Call& call);
Result<Value> string_last_index_of(Vm& vm, const Call& call);
Result<Value> string_includes(Vm& vm, const Call& call);
Result<Value> string_starts_with(Vm& vm, const Call& call);
Result<Value> string_ends_with(Vm& vm, const Call& call);
Result<Value> string_match(Vm& vm, const Call& call);
Result<Value> string_match_all(Vm& vm, const Call& call);
Result<Value> string_search(Vm& vm, const Call& call);
Result<Value> string_replace(Vm& vm, const Call& call);
Result<Value> string_replace_all(Vm& vm, const Call& call);
Result<Value> string_split(Vm& vm, const Call& call);

}  // namespace tickorder::js
