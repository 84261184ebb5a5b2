#include "model/loop/hints.h"

#include <fmt/core.h>

#include "model/js/error.h"
#include "model/runtimes/names.h"

namespace tickorder::loop {
namespace {

std::string hint_for(Run& run, const std::string& name) {
  bool in_browser = run.settings().runtime == Runtime::Browser;
  RuntimeSet runtimes = runtimes_with(kGlobalPath, name);
  bool is_wrapper_name =
      name == "require" || name == "module" || name == "exports" || name == "__dirname" || name == "__filename";
  if (in_browser && (is_wrapper_name || runtimes.contains(kNewestNode))) {
    return fmt::format("Only Node has {}: try --runtime node", name);
  }
  if (is_wrapper_name) return fmt::format("An ES module has no {}: try --module commonjs", name);
  if (runtimes.contains(kNewestNode)) return fmt::format("This Node is too old to have {}", name);
  if (runtimes.contains(Runtime::Browser) && !in_browser)
    return fmt::format("Only the browser has {}: try --runtime browser", name);
  if (!in_browser && runtimes_with_module(name).contains(kNewestNode)) {
    return fmt::format("{0} is a module, so the snippet needs: const {0} = require('{0}')", name);
  }
  if (!in_browser && name == "EventEmitter") return "The snippet needs: const EventEmitter = require('events')";
  return fmt::format("If {} is a helper defined elsewhere, give its file with --prelude", name);
}

}  // namespace

void hint_at_missing_name(Run& run, js::Value error) {
  using js::operator""_key;
  constexpr std::string_view kSuffix = " is not defined";
  auto* object = js::as<js::Error>(error);
  if (!object) return;
  js::Result<js::Value> message = object->get(run.vm(), "message"_key);
  if (message.threw() || !message.value().is_string()) return;
  std::string text = message.value().as_string()->utf8();
  if (text.ends_with(kSuffix) && text.find(' ') == text.size() - kSuffix.size()) {
    run.add_hint(hint_for(run, text.substr(0, text.find(' '))));
  }
}

}  // namespace tickorder::loop
