#pragma once

#include <string>
#include <string_view>

#include "model/js/vm.h"

/// The errors that Node's own code makes. Each message may have holes.
namespace tickorder::node {

/// Prints as `TypeError [ERR_X]: message`. `constructor` is js::kTypeError or one of its kin.
js::Object* coded_error(js::Vm& vm, const js::Builtin& constructor, std::string_view code, std::string_view message);

/// Replaces the name that begins the `stack` of an error just made.
void rename_in_stack(js::Vm& vm, js::Object* error, std::string_view name);

/// ERR_INVALID_ARG_TYPE: `The "name" argument must be <expected>. Received ...`, as in "of type function".
/// A name with a dot is a property.
js::Thrown invalid_argument_type(js::Vm& vm, std::string_view name, std::string_view expected, js::Value actual);
/// ERR_INVALID_ARG_VALUE: `The argument 'name' <reason>. Received ...`.
js::Thrown invalid_argument_value(js::Vm& vm, std::string_view name, js::Value actual,
                                  std::string_view reason = "is invalid");
/// ERR_OUT_OF_RANGE: `The value of "name" is out of range. It must be <range>. Received ...`.
js::Thrown out_of_range(js::Vm& vm, std::string_view name, std::string_view range, js::Value actual);

/// The check of a callback that timers, process.nextTick and `fs` make, which each version words in its own way.
js::Result<> validate_callback(js::Vm& vm, js::Value value, std::string_view name = "callback");
js::Result<> validate_function(js::Vm& vm, js::Value value, std::string_view name);
/// An unknown string passes.
js::Result<> validate_string(js::Vm& vm, js::Value value, std::string_view name);
js::Result<> validate_boolean(js::Vm& vm, js::Value value, std::string_view name);
js::Result<js::Object*> validate_object(js::Vm& vm, js::Value value, std::string_view name);
js::Result<int64_t> validate_integer(js::Vm& vm, js::Value value, std::string_view name, int64_t least, int64_t most);

/// "The operation was aborted", with `cause` unless that is undefined.
js::Object* abort_error(js::Vm& vm, js::Value cause = {});

/// A failure that libuv reports.
struct Errno {
  std::string_view code;
  int number;
  std::string_view description;
};
inline constexpr Errno kNoEntry{"ENOENT", -2, "no such file or directory"};
inline constexpr Errno kBadDescriptor{"EBADF", -9, "bad file descriptor"};
inline constexpr Errno kExists{"EEXIST", -17, "file already exists"};
inline constexpr Errno kNotDirectory{"ENOTDIR", -20, "not a directory"};
inline constexpr Errno kIsDirectory{"EISDIR", -21, "illegal operation on a directory"};
inline constexpr Errno kNotEmpty{"ENOTEMPTY", -39, "directory not empty"};

/// `ENOENT: no such file or directory, open 'path'`, with errno, code, syscall, and the paths that are not undefined.
/// One that the thread pool reports has no stack frames, so it prints in brackets.
js::Object* system_error(js::Vm& vm, const Errno& failure, std::string_view syscall, bool has_frames,
                         js::Value path = {}, js::Value destination = {});

}  // namespace tickorder::node
