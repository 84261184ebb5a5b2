#pragma once

#include <string>
#include <string_view>

#include "model/js/promise.h"
#include "model/js/unknown.h"
#include "model/loop/record.h"

/// What the native functions of every host's APIs have in common.
namespace tickorder::loop {

/// The traits of a function that only builds a result or settles a promise.
inline constexpr auto kHarmless = static_cast<js::Trait>(js::kTakesUnknowns | js::kPure);

/// An enumerable method, as a module's exports and the methods of a web interface are.
constexpr js::Member exported(std::string_view name, uint8_t length, js::NativeCode code,
                              uint8_t traits = js::kTakesUnknowns) {
  return js::method(name, length, code, traits, js::kPlain);
}
/// An enumerable accessor.
constexpr js::Member attribute(std::string_view name, js::NativeCode getter, js::NativeCode setter = nullptr) {
  return js::accessor(name, getter, setter, js::kConfigurable | js::kEnumerable);
}

/// A symbol that the runtime keeps to itself: the same in every run, and unlike any that a snippet makes.
js::Symbol* internal_symbol(std::u16string_view description);
/// A string or an unknown string.
bool is_text(js::Value value);
/// ToString, as UTF-8 with holes.
js::Result<std::string> text_with_holes(js::Vm& vm, js::Value value);
/// An encoded hole for any text on one line.
std::string line_hole(std::string_view label);
/// `options?.[key]`, where anything but an object has no options.
js::Result<js::Value> option(js::Vm& vm, js::Value options, js::Key key);
js::Result<bool> flag(js::Vm& vm, js::Value options, js::Key key);
/// Refuses an option that is set: one that `api` has and the model lacks.
js::Result<> refuse_option(js::Vm& vm, js::Value options, js::Key key, std::string_view api);

js::Promise* resolved_promise(js::Vm& vm, js::Value value);
js::Promise* rejected_promise(js::Vm& vm, js::Value reason);
/// For a function that never throws: the promise that it made, or one rejected with what it threw.
js::Value promise_or_rejection(js::Vm& vm, js::Result<js::Value> result);
/// Resolves or rejects `promise` after `turns` microtasks of the runtime's own, each queued by the one before.
void settle_after(js::Vm& vm, const Origin& origin, int turns, js::Promise* promise, js::Value result, bool rejected);
/// If `result` is a thenable, passes it `on_rejected`.
js::Result<> catch_rejection(js::Vm& vm, js::Value result, js::Value on_rejected);

/// Records that `function` listens for `event`, if this run records and the function is the snippet's own.
JobId record_listener(js::Vm& vm, const Origin& origin, js::Object* emitter, std::string event, js::Value function);
/// Records that the listener `job` is removed.
void record_removal(js::Vm& vm, JobId job);

}  // namespace tickorder::loop
