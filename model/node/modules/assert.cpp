// Whether an assertion holds is exact. A message that Node would build as a diff, or from the source, is unknown text.

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/regexp.h"
#include "model/js/error.h"
#include "model/loop/console/inspect.h"
#include "model/loop/host_support.h"
#include "model/node/modules/deep_equal.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using enum Strictness;
using loop::exported;

namespace {

/// Two values that print in more than this many characters together are shown as a diff.
constexpr size_t kLongestInline = 10;

std::string unknown_message() { return encode({.kind = Hole::Kind::Text, .label = "assertion message", .least = 1}); }

Result<Value> error_to_string(Vm& vm, const Call& call) {
  std::string message = TRY(loop::text_with_holes(vm, TRY(get(vm, call.self, "message"_key))));
  return from_symbolic_text(vm, "AssertionError [ERR_ASSERTION]: " + message);
}

Result<Value> construct_error(Vm& vm, const Call&) { vm.refuse("calling AssertionError"); }

extern const Builtin kAssertionErrorPrototype;
constinit const Builtin kAssertionError{.path = "assert:AssertionError",
                                        .inherits = &kError,
                                        .code = construct_error,
                                        .length = 1,
                                        .prototype = &kAssertionErrorPrototype};
constexpr Member kErrorMembers[] = {
    object("constructor", kAssertionError),
    method("toString", 0, error_to_string, kPure),
    // Node's own only limits how deeply the compared values print.
    computed("@@for:nodejs.util.inspect.custom", [](Vm&) { return Value(); }),
};
constinit const Builtin kAssertionErrorPrototype{
    .path = "assert:AssertionError.prototype", .inherits = &kErrorPrototype, .members = kErrorMembers};

struct Failure {
  std::string_view comparison;
  Value actual;
  Value expected;
  /// With holes.
  std::string message;
  bool is_generated = true;
};

Thrown raise_failure(Vm& vm, const Failure& failure) {
  Object* error = vm.make<Error>(vm, vm.builtin(kAssertionErrorPrototype), from_symbolic_text(vm, failure.message));
  constexpr std::string_view kCodedName = "AssertionError [ERR_ASSERTION]";
  rename_in_stack(vm, error, kCodedName);
  bool is_coded = vm.has(differences::kErrorCodeIsInTheName);
  error->put(vm, "generatedMessage"_key, Value::boolean(failure.is_generated));
  error->put(vm, "name"_key, vm.string(is_coded ? kCodedName : "AssertionError"), is_coded ? kPlain : kHidden);
  error->put(vm, "code"_key, vm.string("ERR_ASSERTION"));
  error->put(vm, "actual"_key, failure.actual);
  error->put(vm, "expected"_key, failure.expected);
  error->put(vm, "operator"_key, vm.string(failure.comparison));
  if (vm.has(differences::kAssertionsHaveDiff)) error->put(vm, "diff"_key, vm.string("simple"));
  return vm.raise(error);
}

/// A message that the snippet gave replaces the generated one, and an error is thrown as it is.
Thrown fail_with(Vm& vm, Value given, Failure failure, std::string_view suffix = {}) {
  if (as<Error>(given)) return vm.raise(given);
  if (!given.is_nullish()) {
    if (!loop::is_text(given) || !to_boolean(vm, given)) vm.refuse("an assertion whose message is not text");
    failure.message = symbolic_text(vm, given).append(suffix);
    failure.is_generated = false;
  }
  return raise_failure(vm, failure);
}

/// "1 !== 2", or nothing if Node shows the two in another way.
Result<std::string> side_by_side(Vm& vm, Value a, std::string_view sign, Value b) {
  bool are_zeros = a.is_number() && b.is_number() && a.as_number() == 0 && b.as_number() == 0;
  if (a.is_cell() && !a.is_string()) return std::string();
  if ((b.is_cell() && !b.is_string()) || are_zeros) return std::string();
  std::string left = TRY(loop::inspect(vm, a));
  std::string right = TRY(loop::inspect(vm, b));
  return left.size() + right.size() <= kLongestInline ? fmt::format("{} {} {}", left, sign, right) : std::string();
}

Thrown strict_mismatch(Vm& vm, const Call& call, std::string_view name, std::string_view relation) {
  std::string pair = TRY(side_by_side(vm, call[0], "!==", call[1]));
  bool is_known = !pair.empty() && !vm.has(differences::kErrorCodeIsInTheName);
  std::string diff = is_known ? "\n\n" + pair + "\n" : unknown_message();
  std::string message = is_known ? fmt::format("Expected values to be strictly {}:{}", relation, diff) : diff;
  bool has_diff = !call[2].is_nullish() && vm.has(differences::kOwnMessageKeepsDiff);
  return fail_with(vm, call[2], {name, call[0], call[1], message}, has_diff ? diff : "");
}

template <Literal Name, bool IsDeep, Strictness How, bool Expected>
Result<Value> compare(Vm& vm, const Call& call) {
  if (call.size() < 2) vm.refuse("an assertion that compares fewer than two values");
  if (TRY((IsDeep ? deep_equal : shallow_equal)(vm, call[0], call[1], How)) == Expected) return Value();
  if (How == Strict && Expected) return strict_mismatch(vm, call, Name.text, IsDeep ? "deep-equal" : "equal");
  std::string pair = How == Loose && !IsDeep ? TRY(side_by_side(vm, call[0], Name.text, call[1])) : "";
  return fail_with(vm, call[2], {Name.text, call[0], call[1], pair.empty() ? unknown_message() : pair});
}

Result<Value> ok(Vm& vm, const Call& call) {
  if (to_boolean(vm, call[0])) return Value();
  return fail_with(vm, call[1], {"==", call[0], Value::boolean(true), unknown_message()});
}

Result<Value> fail(Vm& vm, const Call& call) {
  if (call.size() > 1) vm.refuse("assert.fail with several arguments");
  return fail_with(vm, call[0], {"fail", {}, {}, "Failed"});
}

Result<Value> if_error(Vm& vm, const Call& call) {
  if (call[0].is_nullish()) return Value();
  Value message = TRY(loop::option(vm, call[0], "message"_key));
  std::string shown =
      loop::is_text(message) && to_boolean(vm, message) ? symbolic_text(vm, message) : unknown_message();
  return raise_failure(vm, {"ifError", call[0], Value::null(), "ifError got unwanted exception: " + shown, false});
}

Result<bool> matches_pattern(Vm& vm, Value pattern, Value text) {
  return !TRY(invoke(vm, pattern, "exec"_key, {text})).is_null();
}

template <Literal Name, bool Expected>
Result<Value> match(Vm& vm, const Call& call) {
  if (!as<RegExpObject>(call[1])) return invalid_argument_type(vm, "regexp", "an instance of RegExp", call[1]);
  if (loop::is_text(call[0]) && TRY(matches_pattern(vm, call[1], call[0])) == Expected) return Value();
  return fail_with(vm, call[2], {Name.text, call[0], call[1], unknown_message()});
}

Result<bool> has_properties(Vm& vm, Value error, Object* expected) {
  std::vector<Key> keys = TRY(enumerable_keys(vm, expected));
  if (as<Error>(expected)) keys.insert(keys.end(), {"name"_key, "message"_key});
  if (keys.empty() || !error.is_object()) return false;
  for (Key key : keys) {
    Value wanted = TRY(expected->get(vm, key));
    Value actual = TRY(get(vm, error, key));
    bool is_pattern = as<RegExpObject>(wanted) && loop::is_text(actual);
    if (!TRY(is_pattern ? matches_pattern(vm, wanted, actual) : deep_equal(vm, actual, wanted, Strict))) return false;
  }
  return true;
}

/// `expected` is a class, a test, a pattern or a set of properties.
Result<bool> is_expected_error(Vm& vm, Value error, Value expected) {
  if (!expected.is_object()) return true;
  if (as<RegExpObject>(expected)) return matches_pattern(vm, expected, TRY(to_text(vm, error)));
  if (!is_callable(expected)) return has_properties(vm, error, expected.as_object());
  if (is_constructor(expected) && TRY(instance_of(vm, error, expected))) return true;
  if (expected == Value(vm.builtin(kError)) ||
      TRY(has_in_prototype_chain(vm, expected.as_object(), vm.builtin(kError))))
    return false;
  return TRY(vm.call(expected, vm.object(), {error})) == Value::boolean(true);
}

/// One of throws, doesNotThrow, rejects and doesNotReject.
struct Expectation {
  std::string_view name;
  std::string_view noun;
  bool wants_error;

  /// `error` is Value::empty() if there was none.
  Result<Value> judge(Vm& vm, Value error, Value expected) const {
    if (error.is_empty()) {
      if (!wants_error) return Value();
      std::string rest = expected.is_undefined() ? "." : loop::line_hole("assertion message");
      return raise_failure(vm, {name, {}, expected, fmt::format("Missing expected {}{}", noun, rest), false});
    }
    if (!wants_error && !expected.is_object()) return raise_failure(vm, {name, error, {}, unknown_message(), false});
    if (wants_error && TRY(is_expected_error(vm, error, expected))) return Value();
    vm.refuse(fmt::format("the way in which assert.{} fails for an unexpected error", name));
  }
};
constexpr Expectation kThrows{"throws", "exception", true};
constexpr Expectation kDoesNotThrow{"doesNotThrow", "exception", false};
constexpr Expectation kRejects{"rejects", "rejection", true};
constexpr Expectation kDoesNotReject{"doesNotReject", "rejection", false};

template <const Expectation& Expected>
Result<Value> expect_now(Vm& vm, const Call& call) {
  TRY(validate_function(vm, call[0], "fn"));
  return Expected.judge(vm, vm.call(call[0]).threw() ? vm.take_exception() : Value::empty(), call[1]);
}

/// Node awaits the promise in one async function, and that function in another.
template <const Expectation& Expected>
Result<Value> expect_later(Vm& vm, const Call& call) {
  Result<Value> given = is_callable(call[0]) ? vm.call(call[0]) : call[0];
  if (given.threw() || !as<Promise>(given.value()))
    vm.refuse(fmt::format("assert.{} without a promise", Expected.name));
  Promise* observed = Promise::create(vm);
  auto observer = [&](bool is_error) {
    return vm.function(Expected.name, 1, [observed, is_error](Vm& vm, const Call& call) -> Result<Value> {
      observed->resolve(vm, is_error ? vm.array({call[0]}) : vm.array());
      return Value();
    });
  };
  TRY(await_value(vm, given.value(), observer(false), observer(true)));
  Promise* verdict = Promise::create(vm);
  Value judge = vm.function(Expected.name, 1, [verdict, expected = call[1]](Vm& vm, const Call& call) -> Result<Value> {
    Value* error = as<Array>(call[0])->element(0);
    bool failed = Expected.judge(vm, error ? *error : Value::empty(), expected).threw();
    failed ? verdict->reject(vm, vm.take_exception()) : verdict->resolve(vm, {});
    return Value();
  });
  TRY(await_value(vm, observed, judge, judge));
  return verdict;
}

constexpr NativeCode kStrictEqual = compare<"strictEqual", false, Strict, true>;
constexpr NativeCode kNotStrictEqual = compare<"notStrictEqual", false, Strict, false>;
constexpr NativeCode kDeepStrictEqual = compare<"deepStrictEqual", true, Strict, true>;
constexpr NativeCode kNotDeepStrictEqual = compare<"notDeepStrictEqual", true, Strict, false>;

template <bool IsStrict>
constexpr Member kMembers[] = {
    object("AssertionError", kAssertionError, kPlain),
    object("strict", kStrictAssert, kPlain),
    exported("ok", 0, ok),
    exported("fail", 1, fail),
    exported("equal", 3, IsStrict ? kStrictEqual : compare<"==", false, Loose, true>),
    exported("notEqual", 3, IsStrict ? kNotStrictEqual : compare<"!=", false, Loose, false>),
    exported("deepEqual", 3, IsStrict ? kDeepStrictEqual : compare<"deepEqual", true, Loose, true>),
    exported("notDeepEqual", 3, IsStrict ? kNotDeepStrictEqual : compare<"notDeepEqual", true, Loose, false>),
    exported("strictEqual", 3, kStrictEqual),
    exported("notStrictEqual", 3, kNotStrictEqual),
    exported("deepStrictEqual", 3, kDeepStrictEqual),
    exported("notDeepStrictEqual", 3, kNotDeepStrictEqual),
    exported("throws", 1, expect_now<kThrows>),
    exported("doesNotThrow", 1, expect_now<kDoesNotThrow>),
    exported("rejects", 1, expect_later<kRejects>),
    exported("doesNotReject", 1, expect_later<kDoesNotReject>),
    exported("ifError", 1, if_error),
    exported("match", 3, match<"match", true>),
    exported("doesNotMatch", 3, match<"doesNotMatch", false>),
};

}  // namespace

constinit const Builtin kAssert{.path = "assert:", .members = kMembers<false>, .code = ok, .traits = kTakesUnknowns};
constinit const Builtin kStrictAssert{
    .path = "assert:strict", .members = kMembers<true>, .code = ok, .traits = kTakesUnknowns};

}  // namespace tickorder::node
