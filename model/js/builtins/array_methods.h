#pragma once

#include "model/js/builtins/elements.h"

/// The methods of Array.prototype, once the receiver is checked. Typed arrays share most of them.
namespace tickorder::js::array_methods {

using Method = Result<Value>(Vm& vm, const Call& call, const Elements& self);

// array_search.cpp
Method at, includes, index_of, last_index_of, find, find_index, find_last, find_last_index, every, some, for_each,
    reduce, reduce_right;
// array_copy.cpp
Method map, filter, slice, flat, flat_map, with, to_reversed, to_spliced, join, to_locale_string;
Result<Value> concat(Vm& vm, const Call& call);
// array_edit.cpp
Method push, pop, shift, unshift, splice, fill, copy_within, reverse;
// array_sort.cpp
Method sort, to_sorted;
Result<> check_comparator(Vm& vm, Value comparator);

/// The elements that splice and toSpliced remove.
struct Cut {
  uint64_t start;
  uint64_t count;
  /// The length once the new items are in their place.
  uint64_t new_length;
};
Result<Cut> read_cut(Vm& vm, const Call& call, uint64_t length);

/// What Array.from and its kin fill: a new `constructor`, or a plain array if that is none.
Result<Elements> construct_array(Vm& vm, Value constructor, std::optional<uint64_t> length);
Result<Value> from_async(Vm& vm, const Call& call);

/// Array.prototype.toString, which typed arrays have too.
extern const Builtin kToString;

}  // namespace tickorder::js::array_methods
