#include "model/node/modules/http/frame.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/loop/host_support.h"
#include "model/runtimes/network_differences.h"

namespace tickorder::node::streams {
namespace {

/// Headers that change how the exchange goes on.
constexpr std::string_view kUnmodelledHeaders[] = {"expect", "upgrade", "trailer", "te", "keep-alive", "__proto__"};

std::string header_name(Vm& vm, Value name) {
  std::string text = name.is_string() ? name.as_string()->utf8() : "";
  auto is_allowed = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.'; };
  if (text.empty() || !std::ranges::all_of(text, is_allowed)) vm.refuse("a header whose name is not plain text");
  return text;
}

}  // namespace

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::optional<std::string> find_header(const std::vector<HeaderLine>& lines, std::string_view lower_name) {
  for (const HeaderLine& line : lines) {
    if (in_lower_case(line.name) == lower_name) return in_lower_case(line.value);
  }
  return std::nullopt;
}

void require_plain_text(Vm& vm, std::string_view text, std::string_view what) {
  bool is_plain = !text.starts_with(' ') && !text.ends_with(' ');
  for (const js::TextPiece& piece : js::split_holes(text)) {
    is_plain = is_plain && std::ranges::all_of(piece.known, [](char c) { return c >= ' ' && c <= '~'; });
  }
  if (!is_plain) vm.refuse(fmt::format("{} that is not plain ASCII", what));
}

void Frame::trace(js::Tracer& tracer) const {
  Parcel::trace(tracer);
  body.trace(tracer);
  if (!tracer.wants_scalars()) return;
  std::string text =
      fmt::format("{} {} {} {} {} {}", static_cast<int>(kind), continues_body, method, url, status, phrase);
  for (const HeaderLine& line : headers) text += fmt::format("\n{}: {}", line.name, line.value);
  tracer.scalar(std::hash<std::string>()(text));
}

std::vector<Frame*> frames_in(Vm& vm, const std::vector<Parcel*>& parcels) {
  std::vector<Frame*> frames;
  for (Parcel* parcel : parcels) {
    auto* frame = static_cast<Frame*>(parcel);
    bool follows_body = frame->kind == Frame::Kind::Body && !frames.empty() && frames.back()->kind == Frame::Kind::Body;
    if (follows_body && (frame->continues_body || vm.has(differences::kParserJoinsChunks))) {
      frames.back()->body.append(vm, frame->body);
    } else {
      frames.push_back(frame);
    }
  }
  return frames;
}

// Headers to send

Value HeaderTable::get(Vm& vm, Value name) const {
  auto found = std::ranges::find(m_entries, in_lower_case(header_name(vm, name)), &Entry::lower_name);
  return found == m_entries.end() ? Value() : found->value;
}

void HeaderTable::set(Vm& vm, Value name, Value value) {
  std::string spelt = header_name(vm, name);
  Entry entry{in_lower_case(spelt), spelt, value};
  if (value.is_undefined() || std::ranges::count(kUnmodelledHeaders, entry.lower_name) > 0) {
    vm.refuse(fmt::format("the header {}{}", spelt, value.is_undefined() ? " with no value" : ""));
  }
  if (loop::is_text(value)) require_plain_text(vm, js::symbolic_text(vm, value), "a header");
  auto found = std::ranges::find(m_entries, entry.lower_name, &Entry::lower_name);
  found == m_entries.end() ? m_entries.push_back(entry) : void(*found = entry);
}

Result<> HeaderTable::set_all(Vm& vm, Value headers) {
  if (!js::to_boolean(vm, headers)) return {};
  if (!headers.is_object() || js::as<js::Array>(headers)) vm.refuse("headers that are not given as an object");
  Object* copy = TRY(with_options(vm, vm.object(), headers));
  for (Key key : TRY(copy->own_keys(vm))) set(vm, vm.string(key.utf8()), js::peek(vm, copy, key));
  return {};
}

void HeaderTable::remove(Vm& vm, Value name) {
  std::string lower = in_lower_case(header_name(vm, name));
  if (lower == "connection" || lower == "content-length" || lower == "transfer-encoding" || lower == "date") {
    vm.refuse(fmt::format("removing the header {}", lower));
  }
  std::erase_if(m_entries, [&](const Entry& entry) { return entry.lower_name == lower; });
}

Value HeaderTable::names(Vm& vm) const {
  js::Array* names = vm.array();
  for (const Entry& entry : m_entries) names->push(vm, vm.string(entry.lower_name));
  return names;
}

Value HeaderTable::as_object(Vm& vm) const {
  Object* object = vm.object(nullptr);
  for (const Entry& entry : m_entries)
    object->put(vm, js::to_key(vm, vm.string(entry.lower_name)).value(), entry.value);
  return object;
}

Result<std::vector<HeaderLine>> HeaderTable::lines(Vm& vm) const {
  std::vector<HeaderLine> lines;
  for (const Entry& entry : m_entries) {
    bool is_list = js::as<js::Array>(entry.value) != nullptr;
    if (is_list && entry.lower_name != "set-cookie" && !entry.lower_name.starts_with("x-")) {
      vm.refuse(fmt::format("several values for the header {}", entry.name));
    }
    for (Value value : is_list ? TRY(js::list_from_array_like(vm, entry.value)) : js::Values{entry.value}) {
      lines.push_back({entry.name, TRY(loop::text_with_holes(vm, value))});
      require_plain_text(vm, lines.back().value, "a header");
    }
  }
  return lines;
}

void HeaderTable::trace(js::Tracer& tracer) const {
  for (const Entry& entry : m_entries) {
    tracer.visit(entry.value);
    if (tracer.wants_scalars()) tracer.scalar(std::hash<std::string>()(entry.name));
  }
}

// Headers received

Value headers_object(Vm& vm, const std::vector<HeaderLine>& lines) {
  Object* object = vm.object();
  for (const HeaderLine& line : lines) {
    std::string name = in_lower_case(line.name);
    Key key = js::to_key(vm, vm.string(name)).value();
    Value value = js::from_symbolic_text(vm, line.value);
    Value earlier = object->has_stored(key) ? js::peek(vm, object, key) : Value();
    if (name == "set-cookie") {
      js::Array* cookies = earlier.is_undefined() ? vm.array() : js::as<js::Array>(earlier);
      cookies->push(vm, value);
      value = cookies;
    } else if (!earlier.is_undefined()) {
      value = js::from_symbolic_text(vm, js::symbolic_text(vm, earlier) + ", " + line.value);
    }
    object->put(vm, key, value);
  }
  return object;
}

Value raw_headers(Vm& vm, const std::vector<HeaderLine>& lines) {
  js::Array* list = vm.array();
  for (const HeaderLine& line : lines) {
    list->push(vm, vm.string(line.name));
    list->push(vm, js::from_symbolic_text(vm, line.value));
  }
  return list;
}

}  // namespace tickorder::node::streams
