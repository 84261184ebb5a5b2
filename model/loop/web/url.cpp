#include "model/loop/web/url.h"

#include <algorithm>
#include <functional>

#include "model/js/intrinsics.h"
#include "model/js/iteration.h"
#include "model/loop/host_support.h"
#include "model/loop/web/url_parts.h"

namespace tickorder::loop {

using namespace js;

namespace {

extern const Builtin kUrlPrototype, kParamsPrototype;

class Url final : public Object {
 public:
  Url(Object* prototype, UrlParts parts) : Object(prototype), parts(std::move(parts)) {}

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(params);
    if (tracer.wants_scalars()) tracer.scalar(std::hash<std::string>()(parts.href()));
  }
  bool traces_all_state() const override { return true; }

  UrlParts parts;
  /// Made when it is first asked for.
  Object* params = nullptr;
};

/// A view of a URL's query. One that stands alone has a URL of its own, which the snippet never sees.
class Params final : public Object {
 public:
  Params(Object* prototype, Url* url) : Object(prototype), m_url(url) {}

  FormFields fields(Vm& vm) const {
    vm.spend(m_url->parts.query.size());
    return parse_form(m_url->parts.query);
  }
  Value store(Vm& vm, const FormFields& fields) {
    m_url->parts.query = fields.empty() ? "" : "?" + serialize_form(fields);
    vm.account(m_url->parts.query.size());
    return {};
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(m_url);
  }
  bool traces_all_state() const override { return true; }

 private:
  Url* m_url;
};

UrlParts parse_absolute(Vm& vm, std::string_view text, const UrlParts* base = nullptr) {
  std::optional<UrlParts> parts = UrlParts::parse(vm, text, base);
  if (!parts) vm.refuse("the error for a relative URL with no base");
  return *parts;
}

Result<Value> construct_url(Vm& vm, const Call& call) {
  if (!call.new_target) vm.refuse("URL called without `new`");
  std::string text = TRY(text_with_holes(vm, call[0]));
  std::optional<UrlParts> base;
  if (!call[1].is_undefined()) base = parse_absolute(vm, TRY(text_with_holes(vm, call[1])));
  UrlParts parts = parse_absolute(vm, text, base ? &*base : nullptr);
  return vm.make<Url>(TRY(prototype_for(vm, call.new_target, kUrlPrototype)), std::move(parts));
}

template <auto Part>
Result<Value> get_part(Vm& vm, const Call& call) {
  std::string text = std::invoke(Part, TRY(self_as<Url>(vm, call))->parts);
  return from_symbolic_text(vm, text == "?" || text == "#" ? "" : text);
}

std::string origin_of(const UrlParts& url) { return url.hostname.empty() ? "null" : url.protocol + "//" + url.host(); }
std::string no_credentials(const UrlParts& /*url*/) { return {}; }

Result<Value> set_part(Vm& vm, const Call&) { vm.refuse("assigning to a part of a URL"); }

Result<Value> get_params(Vm& vm, const Call& call) {
  Url* url = TRY(self_as<Url>(vm, call));
  if (!url->params) url->params = vm.make<Params>(vm.builtin(kParamsPrototype), url);
  return url->params;
}

constexpr Member kUrlMembers[] = {
    object("constructor", kUrl),
    attribute("href", get_part<&UrlParts::href>, set_part),
    attribute("origin", get_part<origin_of>),
    attribute("protocol", get_part<&UrlParts::protocol>, set_part),
    attribute("username", get_part<no_credentials>, set_part),
    attribute("password", get_part<no_credentials>, set_part),
    attribute("host", get_part<&UrlParts::host>, set_part),
    attribute("hostname", get_part<&UrlParts::hostname>, set_part),
    attribute("port", get_part<&UrlParts::port>, set_part),
    attribute("pathname", get_part<&UrlParts::path>, set_part),
    attribute("search", get_part<&UrlParts::query>, set_part),
    attribute("hash", get_part<&UrlParts::fragment>, set_part),
    attribute("searchParams", get_params),
    exported("toString", 0, get_part<&UrlParts::href>, kPure),
    exported("toJSON", 0, get_part<&UrlParts::href>, kPure),
    to_string_tag("URL"),
};
constinit const Builtin kUrlPrototype{.path = "URL.prototype", .members = kUrlMembers};

Result<FormFields> initial_fields(Vm& vm, Value given) {
  if (given.is_nullish()) return FormFields();
  if (!given.is_object()) return parse_form(TRY(to_utf8(vm, given)));
  FormFields fields;
  auto add = [&](Value name, Value value) -> Result<> {
    std::string name_text = TRY(to_utf8(vm, name));
    fields.emplace_back(std::move(name_text), TRY(to_utf8(vm, value)));
    return {};
  };
  if (TRY(get_method(vm, given, "@@iterator"_key)).is_undefined()) {
    for (Key key : TRY(enumerable_keys(vm, given.as_object()))) TRY(add(to_value(vm, key), TRY(get(vm, given, key))));
    return fields;
  }
  for (Value item : TRY(iterable_to_list(vm, given))) {
    Values pair = item.is_object() ? TRY(iterable_to_list(vm, item)) : Values();
    if (pair.size() != 2) vm.refuse("URLSearchParams of a list that holds more than pairs");
    TRY(add(pair[0], pair[1]));
  }
  return fields;
}

Result<Value> construct_params(Vm& vm, const Call& call) {
  if (!call.new_target) vm.refuse("URLSearchParams called without `new`");
  Url* url = vm.make<Url>(nullptr, UrlParts());
  auto* params = vm.make<Params>(TRY(prototype_for(vm, call.new_target, kParamsPrototype)), url);
  params->store(vm, TRY(initial_fields(vm, call[0])));
  return params;
}

/// The receiver of a method of URLSearchParams, and its arguments.
struct Query {
  Params* params;
  FormFields fields;
  std::string name;
  std::string value;

  static Result<Query> of(Vm& vm, const Call& call, size_t argument_count) {
    if (call.size() != argument_count) vm.refuse("a method of URLSearchParams with more or fewer arguments than usual");
    Params* params = TRY(self_as<Params>(vm, call));
    std::string name = TRY(to_utf8(vm, call[0]));
    std::string value = TRY(to_utf8(vm, call[1]));
    return Query{params, params->fields(vm), std::move(name), std::move(value)};
  }
  FormFields::iterator find() { return std::ranges::find(fields, name, &FormFields::value_type::first); }
  void erase_from(FormFields::iterator first) {
    fields.erase(std::remove_if(first, fields.end(), [&](const auto& field) { return field.first == name; }),
                 fields.end());
  }
};

Result<Value> params_get(Vm& vm, const Call& call) {
  Query query = TRY(Query::of(vm, call, 1));
  return query.find() == query.fields.end() ? Value::null() : vm.string(query.find()->second);
}

Result<Value> params_has(Vm& vm, const Call& call) { return Value::boolean(!TRY(params_get(vm, call)).is_null()); }

Result<Value> params_get_all(Vm& vm, const Call& call) {
  Query query = TRY(Query::of(vm, call, 1));
  Array* values = vm.array();
  for (const auto& [name, value] : query.fields) {
    if (name == query.name) values->push(vm, vm.string(value));
  }
  return values;
}

Result<Value> params_append(Vm& vm, const Call& call) {
  Query query = TRY(Query::of(vm, call, 2));
  query.fields.emplace_back(query.name, query.value);
  return query.params->store(vm, query.fields);
}

Result<Value> params_set(Vm& vm, const Call& call) {
  Query query = TRY(Query::of(vm, call, 2));
  if (query.find() == query.fields.end()) query.fields.emplace_back(query.name, "");
  query.find()->second = query.value;
  query.erase_from(query.find() + 1);
  return query.params->store(vm, query.fields);
}

Result<Value> params_delete(Vm& vm, const Call& call) {
  Query query = TRY(Query::of(vm, call, 1));
  query.erase_from(query.fields.begin());
  return query.params->store(vm, query.fields);
}

Result<Value> params_to_string(Vm& vm, const Call& call) {
  return vm.string(serialize_form(TRY(self_as<Params>(vm, call))->fields(vm)));
}

/// Like the real iterator, it sees changes that are made while it runs.
Result<Value> params_entries(Vm& vm, const Call& call) {
  Params* params = TRY(self_as<Params>(vm, call));
  auto next = [params, seen = vm.array()](Vm& vm, const Call&) -> Result<Value> {
    FormFields fields = params->fields(vm);
    if (seen->length() >= fields.size()) return iterator_result(vm, {}, true);
    const auto& [name, value] = fields[seen->length()];
    seen->push(vm, {});
    return iterator_result(vm, vm.array({vm.string(name), vm.string(value)}), false);
  };
  Object* iterator = vm.object(vm.builtin(kIteratorPrototype));
  iterator->put(vm, "next"_key, vm.function("next", 0, next), kHidden);
  return iterator;
}

constexpr Member kParamsMembers[] = {
    object("constructor", kUrlSearchParams),
    exported("append", 2, params_append, kNoTraits),
    exported("delete", 1, params_delete, kNoTraits),
    exported("get", 1, params_get, kPure),
    exported("getAll", 1, params_get_all, kPure),
    exported("has", 1, params_has, kPure),
    exported("set", 2, params_set, kNoTraits),
    exported("entries", 0, params_entries, kPure),
    method("@@iterator", 0, params_entries, kPure),
    exported("toString", 0, params_to_string, kPure),
    to_string_tag("URLSearchParams"),
};
constinit const Builtin kParamsPrototype{.path = "URLSearchParams.prototype", .members = kParamsMembers};

}  // namespace

constinit const Builtin kUrl{
    .path = "URL", .code = construct_url, .length = 1, .traits = kHarmless, .prototype = &kUrlPrototype};
constinit const Builtin kUrlSearchParams{
    .path = "URLSearchParams", .code = construct_params, .traits = kPure, .prototype = &kParamsPrototype};

Result<Value> make_url(Vm& vm, std::string_view text) {
  return vm.make<Url>(vm.builtin(kUrlPrototype), parse_absolute(vm, text));
}

std::string normalized_url(Vm& vm, std::string_view text) { return parse_absolute(vm, text).href(); }

std::optional<std::string> url_text(Value value) {
  auto* url = as<Url>(value);
  return url ? std::optional(url->parts.href()) : std::nullopt;
}

}  // namespace tickorder::loop
