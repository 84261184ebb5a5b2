#include "model/loop/web/fetch.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

#include "model/js/builtins/json.h"
#include "model/js/intrinsics.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/abort.h"
#include "model/loop/web/dom_exception.h"
#include "model/loop/web/url.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {

using namespace js;

namespace {

constexpr std::string_view kRule = "fetch-takes-unknown-time";
constexpr Origin kFetch{JobKind::Callback, "fetch", kRule, "got its response, which can take any time"};
constexpr Origin kBody{JobKind::Callback, "reading the body", kRule, "had to wait, as it came after the headers"};
constexpr Origin kRejectionTurn{JobKind::Microtask, "fetch", kRule, "passes the failure on"};
constexpr Cost kLateBody{0, 5, kNetworkRequest.most};
/// With more requests than this, a choice for each body would multiply the orders beyond any use.
constexpr uint32_t kMostLateBodies = 3;

class Response;

struct Fetches final : Cell {
  explicit Fetches(Vm&) {}
  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  uint32_t count = 0;
  /// Those whose body has arrived, and is being read in this drain.
  std::vector<Response*> reading;
};

std::string_view without_query(std::string_view url) { return url.substr(0, url.find_first_of("?#")); }

/// What --file says that the URL gives.
Value given_body(Vm& vm, std::string_view url) {
  for (const auto& [path, text] : Run::of(vm).snippet().surroundings.files) {
    if (path == without_query(url)) return vm.string(text);
  }
  return {};
}

bool is_unreachable(Vm& vm, const std::string& url) {
  return std::ranges::any_of(Run::of(vm).snippet().surroundings.missing, [&](const std::string& glob) {
    return glob.starts_with("http") && fnmatch(glob.c_str(), show_holes(url).c_str(), 0) == 0;
  });
}

void reject_fetch(Vm& vm, Promise* promise, Value reason) {
  if (!reason.is_object() && vm.has(differences::kFetchAddsStackToAnyReason)) {
    vm.refuse("aborting a fetch with a reason that is no object, on this version");
  }
  int turns = vm.has(differences::kFetchRunsInAPage) ? 0 : 1 + (vm.has(differences::kFetchRejectsATurnLater) ? 1 : 0);
  settle_after(vm, kRejectionTurn, turns, promise, reason, true);
}

Object* error_with_cause(Vm& vm, std::string_view message) {
  Object* error = vm.error(kTypeError, message);
  if (!vm.has(differences::kFetchRunsInAPage)) error->put(vm, "cause"_key, unknown_json(vm, "cause"), kHidden);
  return error;
}

/// One request, from the call to the end of its body.
class Response final : public Object {
 public:
  Response(Object* prototype, Value url, AbortSignal* signal, ReadArrived read_arrived)
      : Object(prototype), m_url(url), m_signal(signal), m_read_arrived(read_arrived) {}

  Value url() const { return m_url; }
  bool is_used() const { return m_stage == Stage::Body; }

  Promise* send(Vm& vm) {
    m_waiting = Promise::create(vm);
    if (m_signal) {
      m_signal->watch(vm, vm.function("", 0, [this](Vm& vm, const Call&) -> Result<Value> {
        abort(vm);
        return Value();
      }));
    }
    auto respond = [this](Vm& vm, const Call&) -> Result<Value> {
      Promise* promise = std::exchange(m_waiting, nullptr);
      if (promise && is_unreachable(vm, symbolic_text(vm, m_url))) {
        reject_fetch(vm, promise,
                     error_with_cause(vm, vm.has(differences::kFetchRunsInAPage) ? "Failed to fetch" : "fetch failed"));
      } else if (promise) {
        promise->resolve(vm, this);
      }
      return Value();
    };
    Run::of(vm).start_external_request(kFetch, vm.function("", 0, respond, m_signal ? kTakesUnknowns : kHarmless),
                                       kNetworkRequest);
    return m_waiting;
  }

  Result<Value> read(Vm& vm, bool as_json) {
    if (is_used()) {
      return vm.type_error(vm.has(differences::kFetchRunsInAPage) ? line_hole("message")
                           : vm.has(differences::kUsedBodyErrorIsTerse)
                               ? "Body is unusable"
                               : "Body is unusable: Body has already been read");
    }
    if (m_signal && m_signal->is_aborted()) {
      if (vm.has(differences::kFetchRunsInAPage)) vm.refuse("reading the body of an aborted fetch");
      if (vm.has(differences::kAbortedBodyGivesReason)) return vm.raise(m_signal->reason());
      return vm.raise(dom_exception(vm, "AbortError", "The operation was aborted."));
    }
    m_stage = Stage::Body;
    m_as_json = as_json;
    m_waiting = Promise::create(vm);
    if (has_arrived(vm)) {
      std::vector<Response*>& reading = Run::of(vm).state<Fetches>().reading;
      reading.push_back(this);
      if (reading.size() == 1) m_read_arrived(vm, vm.function("", 0, &finish_arrived, kHarmless));
    } else {
      auto arrive = [this](Vm& vm, const Call&) -> Result<Value> {
        finish(vm);
        return Value();
      };
      Run::of(vm).start_external_request(kBody, vm.function("", 0, arrive, kHarmless), kLateBody);
    }
    return m_waiting;
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_url);
    tracer.visit(m_signal);
    tracer.visit(m_waiting);
    tracer.scalar(static_cast<uint64_t>(m_stage) * 2 + (m_as_json ? 1 : 0));
  }
  bool traces_all_state() const override { return true; }

 private:
  enum class Stage : uint8_t { Headers, Body };

  /// The turns that a body's stream takes differ from release to release, so no other job may be counting them.
  static void require_quiet(Vm& vm) {
    if (vm.has_microtasks()) vm.refuse("a response's body that settles among other promise jobs");
  }

  static Result<Value> finish_arrived(Vm& vm, const Call& /*call*/) {
    require_quiet(vm);
    for (Response* response : std::exchange(Run::of(vm).state<Fetches>().reading, {})) response->finish(vm);
    return Value();
  }

  bool has_arrived(Vm& vm) const {
    if (!m_read_arrived) return false;
    Run& run = Run::of(vm);
    if (run.state<Fetches>().count > kMostLateBodies) {
      run.add_assumption(fmt::format("with more than {} fetches, each body arrives with its headers", kMostLateBodies));
      return true;
    }
    std::string body = "the body of " + show_holes(symbolic_text(vm, m_url));
    return run.fork({body + " arrives with its headers", body + " arrives after its headers", 0.8});
  }

  void finish(Vm& vm) {
    Promise* promise = std::exchange(m_waiting, nullptr);
    if (!promise) return;
    std::string url = symbolic_text(vm, m_url);
    Value body = given_body(vm, url);
    if (body.is_undefined()) {
      std::string label = show_holes(url);
      std::erase_if(label, [](char c) { return static_cast<unsigned char>(c) > '~'; });
      return promise->resolve(
          vm, m_as_json ? unknown_json(vm, "JSON from " + label) : unknown_text(vm, "body of " + label));
    }
    Result<Value> result = m_as_json ? json_parse(vm, body.as_string()->view()) : body;
    result.threw() ? promise->reject(vm, vm.take_exception()) : promise->resolve(vm, result.value());
  }

  void abort(Vm& vm) {
    Promise* promise = std::exchange(m_waiting, nullptr);
    if (!promise) return;
    if (m_stage == Stage::Headers) return reject_fetch(vm, promise, m_signal->reason());
    auto fail = [promise, reason = m_signal->reason()](Vm& vm, const Call&) -> Result<Value> {
      require_quiet(vm);
      promise->reject(vm, reason);
      return Value();
    };
    Run::of(vm).queue_microtask(kRejectionTurn, vm.function("", 0, fail));
  }

  Value m_url;
  AbortSignal* m_signal;
  ReadArrived m_read_arrived;
  /// The promise of the fetch, and later that of the body.
  Promise* m_waiting = nullptr;
  Stage m_stage = Stage::Headers;
  bool m_as_json = false;
};

void Fetches::trace(Tracer& tracer) const {
  tracer.scalar(count);
  tracer.visit_all(reading);
}

template <bool AsJson>
Result<Value> read_body(Vm& vm, const Call& call) {
  return promise_or_rejection(vm, TRY(self_as<Response>(vm, call))->read(vm, AsJson));
}

Result<Value> get_url(Vm& vm, const Call& call) {
  std::string url = symbolic_text(vm, TRY(self_as<Response>(vm, call))->url());
  return from_symbolic_text(vm, normalized_url(vm, url.substr(0, url.find('#'))));
}

Result<Value> get_body_used(Vm& vm, const Call& call) {
  return Value::boolean(TRY(self_as<Response>(vm, call))->is_used());
}

Result<Value> get_header(Vm& vm, const Call& call) {
  std::string name = TRY(to_utf8(vm, call[0]));
  Run::of(vm).add_assumption(fmt::format("the response has the header {}", name));
  return from_symbolic_text(vm, line_hole(name + " header"));
}

constexpr Member kHeadersMembers[] = {exported("get", 1, get_header, kPure)};
constinit const Builtin kHeadersPrototype{.path = "Headers.prototype", .members = kHeadersMembers};

constexpr Member kResponseMembers[] = {
    attribute("url", get_url),
    attribute("bodyUsed", get_body_used),
    constant("status", 200, kEnumerable),
    text("statusText", "OK", kEnumerable),
    computed(
        "ok", [](Vm&) { return Value::boolean(true); }, kEnumerable),
    computed(
        "redirected", [](Vm&) { return Value::boolean(false); }, kEnumerable),
    computed(
        "headers", [](Vm& vm) -> Value { return vm.object(vm.builtin(kHeadersPrototype)); }, kEnumerable),
    exported("json", 0, read_body<true>, kHarmless),
    exported("text", 0, read_body<false>, kHarmless),
    to_string_tag("Response"),
};
constinit const Builtin kResponsePrototype{.path = "Response.prototype", .members = kResponseMembers};

Result<Response*> make_request(Vm& vm, const Call& call, ReadArrived read_arrived) {
  std::string url = TRY(fetched_url(vm, call));
  bool is_page = vm.has(differences::kFetchRunsInAPage);
  if (!url.starts_with("https://") && !url.starts_with("http://")) {
    bool may_have_scheme = without_query(url).find(':') != std::string_view::npos || leading_hole_size(url) > 0;
    if (may_have_scheme) vm.refuse("fetch of a URL that does not begin with http:// or https://");
    if (!is_page) return vm.raise(error_with_cause(vm, "Failed to parse URL from " + url));
  }
  Value method = TRY(option(vm, call[1], "method"_key));
  std::string verb = method.is_undefined() ? "GET" : TRY(to_utf8(vm, method));
  std::ranges::transform(verb, verb.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  bool has_body = !TRY(option(vm, call[1], "body"_key)).is_nullish();
  bool may_have_body = verb == "POST" || verb == "PUT" || verb == "PATCH" || verb == "DELETE";
  if (!may_have_body && (has_body || verb != "GET")) vm.refuse(fmt::format("this fetch with the method {}", verb));
  Value given = TRY(option(vm, call[1], "signal"_key));
  auto* signal = as<AbortSignal>(given);
  if (!signal && !given.is_nullish()) vm.refuse("fetch with a signal that is not an AbortSignal");
  if (signal && signal->is_aborted()) return vm.raise(signal->reason());

  Run& run = Run::of(vm);
  if (!is_unreachable(vm, url)) {
    run.add_assumption(given_body(vm, url).is_undefined()
                           ? "fetch gets 200 OK after an unknown time, with an unknown body (see --file and --missing)"
                           : "fetch gets 200 OK after an unknown time");
  }
  ++run.state<Fetches>().count;
  return vm.make<Response>(vm.builtin(kResponsePrototype), from_symbolic_text(vm, url), signal, read_arrived);
}

}  // namespace

Result<std::string> fetched_url(Vm& vm, const Call& call) {
  if (!is_text(call[0]) && !url_text(call[0])) vm.refuse("fetch of anything but text or a URL");
  return text_with_holes(vm, call[0]);
}

Result<Value> start_fetch(Vm& vm, const Call& call, ReadArrived read_arrived) {
  Result<Response*> request = make_request(vm, call, read_arrived);
  if (!request.threw()) return request.value()->send(vm);
  Promise* promise = Promise::create(vm);
  reject_fetch(vm, promise, vm.take_exception());
  return promise;
}

}  // namespace tickorder::loop
