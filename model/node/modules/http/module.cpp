// The exports of `http`, and how `request` and `get` read their arguments.

#include "model/loop/web/url.h"
#include "model/node/modules/events.h"
#include "model/node/modules/http/client.h"
#include "model/node/modules/http/server.h"
#include "model/node/modules/http/statuses.h"
#include "model/node/modules/signals.h"
#include "model/runtimes/stream_differences.h"

namespace tickorder::node::streams {
namespace {

using js::kPlain;
using loop::exported;

constexpr int kDefaultPort = 80;
constexpr std::string_view kScheme = "http://";
constexpr std::string_view kMethods[] = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"};

/// The length of the host and port that begin `text`. The port may be a hole, which the URL parser does not take.
size_t authority_size(std::string_view text) {
  size_t size = 0;
  while (size < text.size() && std::string_view("/?#").find(text[size]) == std::string_view::npos) {
    size += std::max<size_t>(1, js::leading_hole_size(text.substr(size)));
  }
  return size;
}

Object* options_in_url(Vm& vm, std::string_view url) {
  if (!url.starts_with(kScheme)) vm.refuse("a request whose URL does not begin with http://");
  url.remove_prefix(kScheme.size());
  std::string_view authority = url.substr(0, authority_size(url));
  size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
  std::string_view host = authority.substr(0, colon);
  constexpr std::string_view kAnyOrigin = "http://localhost";
  std::string path =
      loop::normalized_url(vm, std::string(kAnyOrigin).append(url.substr(authority.size()))).substr(kAnyOrigin.size());
  Object* options = vm.object();
  options->put(vm, "hostname"_key, js::from_symbolic_text(vm, host == "[::1]" ? "::1" : host));
  if (colon != std::string_view::npos)
    options->put(vm, "port"_key, js::from_symbolic_text(vm, authority.substr(colon + 1)));
  if (!js::has_holes(path)) path.erase(std::min(path.find('#'), path.size()));
  if (path.ends_with('?')) path.pop_back();
  options->put(vm, "path"_key, js::from_symbolic_text(vm, path));
  return options;
}

Result<ClientRequest::Plan> plan_of(Vm& vm, Object* options) {
  for (Key key :
       {"auth"_key, "socketPath"_key, "createConnection"_key, "lookup"_key, "family"_key, "localAddress"_key,
        "setHost"_key, "setDefaultHeaders"_key, "defaultPort"_key, "highWaterMark"_key, "uniqueHeaders"_key}) {
    if (!js::peek(vm, options, key).is_undefined()) vm.refuse("the option " + key.utf8() + " of a request");
  }
  auto first_of = [&](std::initializer_list<Key> keys, Value otherwise) {
    for (Key key : keys) {
      Value value = js::peek(vm, options, key);
      if ((loop::is_text(value) && !value.is_string()) || js::to_boolean(vm, value)) return value;
    }
    return otherwise;
  };
  auto text_of = [&](Key key, std::string_view otherwise) {
    return loop::text_with_holes(vm, first_of({key}, vm.string(otherwise)));
  };
  if (TRY(text_of("protocol"_key, "http:")) != "http:") vm.refuse("a request whose protocol is not http:");
  ClientRequest::Plan plan;
  plan.destination = {local_host(vm, first_of({"hostname"_key, "host"_key}, vm.string(kLocalhost)), false),
                      Loopback::of(vm).port_named(first_of({"port"_key}, Value::integer(kDefaultPort)))};
  const auto* method = std::ranges::find(kMethods, in_lower_case(TRY(text_of("method"_key, "GET"))), in_lower_case);
  if (method == std::end(kMethods)) vm.refuse("a request with an unusual method");
  plan.method = *method;
  plan.path = TRY(text_of("path"_key, "/"));
  require_plain_text(vm, plan.path, "a path");
  if (!plan.path.starts_with('/') || (!js::has_holes(plan.path) && plan.path.find(' ') != std::string::npos)) {
    vm.refuse("a request whose path has a space, or does not begin with /");
  }
  if (Value timeout = js::peek(vm, options, "timeout"_key); !timeout.is_undefined())
    plan.timeout = idle_time(vm, timeout);
  return plan;
}

Result<Agent*> agent_for(Vm& vm, Object* options) {
  Value given = js::peek(vm, options, "agent"_key);
  if (given == Value::boolean(false)) return Agent::make(vm, {});
  auto* agent = js::as<Agent>(given.is_nullish() ? TRY(vm.builtin(kHttpModule)->get(vm, "globalAgent"_key)) : given);
  if (!agent) vm.refuse("an agent that is not an http.Agent");
  return agent;
}

Result<Value> request(Vm& vm, const Call& call) {
  std::optional<std::string> url = loop::is_text(call[0]) ? js::symbolic_text(vm, call[0]) : loop::url_text(call[0]);
  Call rest{.arguments = call.from(url ? 1 : 0)};
  bool has_options = !js::is_callable(rest[0]);
  Object* options =
      TRY(with_options(vm, url ? options_in_url(vm, *url) : vm.object(), has_options ? rest[0] : Value()));
  auto* request = vm.make<ClientRequest>(vm, *TRY(agent_for(vm, options)), TRY(plan_of(vm, options)));
  TRY(init_emitter(vm, request));
  if (Value callback = rest[has_options ? 1 : 0]; js::to_boolean(vm, callback)) {
    TRY(add_once_listener(vm, request, "response"_key, callback));
  }
  loop::AbortSignal* signal = vm.has(differences::kClassicStreams) ? nullptr : TRY(signal_option(vm, options));
  TRY(request->start(js::peek(vm, options, "headers"_key), signal));
  return request;
}

Result<Value> get(Vm& vm, const Call& call) {
  Value made = TRY(request(vm, call));
  TRY(send(vm, made, "end"_key));
  return made;
}

ClientRequest& request_of(Vm& vm, const Call& call) {
  auto* request = js::as<ClientRequest>(call.self);
  if (!request) vm.refuse("a method of a request used on something else");
  return *request;
}

Result<Value> abort(Vm& vm, const Call& call) { return undefined_after(request_of(vm, call).abort()); }
Result<Value> is_aborted(Vm& vm, const Call& call) { return Value::boolean(request_of(vm, call).is_aborted()); }
Result<Value> reuses_socket(Vm& vm, const Call& call) { return Value::boolean(request_of(vm, call).reuses_socket()); }

constexpr auto kRequestMembers =
    kOutgoingFields + std::array{
                          js::object("constructor", kClientRequest), exported("abort", 0, abort),
                          exported("destroy", 1, outgoing_destroy),  exported("setTimeout", 2, outgoing_set_timeout),
                          js::accessor("aborted", is_aborted),       js::accessor("reusedSocket", reuses_socket),
                      };
constexpr js::Member kExports[] = {
    exported("createServer", 2, create_http_server),
    exported("request", 3, request),
    exported("get", 3, get),
    js::object("Agent", kAgent, kPlain),
    js::object("ClientRequest", kClientRequest, kPlain),
    js::object("IncomingMessage", kIncomingMessage, kPlain),
    js::object("OutgoingMessage", kOutgoingMessage, kPlain),
    js::object("Server", kHttpServer, kPlain),
    js::object("ServerResponse", kServerResponse, kPlain),
    js::computed("STATUS_CODES", make_status_codes, kPlain),
    js::computed("globalAgent", Agent::make_global, kPlain),
};

}  // namespace

constinit const js::Builtin kClientRequest{.path = "http:ClientRequest",
                                           .inherits = &kOutgoingMessage,
                                           .code = request,
                                           .length = 3,
                                           .prototype = &kClientRequestPrototype};
constinit const js::Builtin kClientRequestPrototype{
    .path = "http:ClientRequest.prototype", .inherits = &kOutgoingPrototype, .members = kRequestMembers};
constinit const js::Builtin kHttpModule{.path = "http:", .members = kExports};

}  // namespace tickorder::node::streams
