#include "model/loop/web/url_parts.h"

#include <arpa/inet.h>
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "model/js/symbolic_text.h"

namespace tickorder::loop {

namespace {

constexpr size_t kNone = std::string_view::npos;

struct Scheme {
  std::string_view protocol;
  std::string_view port;
};
constexpr Scheme kSchemes[] = {{"http:", "80"}, {"https:", "443"}, {"ws:", "80"}, {"wss:", "443"}, {"file:", ""}};

/// As find_first_of, passing over holes. Gives the size if there is none.
size_t find_known(std::string_view text, std::string_view characters) {
  size_t at = 0;
  while (at < text.size() && characters.find(text[at]) == kNone) {
    at += std::max<size_t>(1, js::leading_hole_size(text.substr(at)));
  }
  return at;
}

/// Takes what comes before any of `characters` from the front of `text`.
std::string_view take_until(std::string_view& text, std::string_view characters) {
  std::string_view head = text.substr(0, find_known(text, characters));
  text.remove_prefix(head.size());
  return head;
}

std::string lowered(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return result;
}

bool is_plain_host(const std::string& host) {
  if (host.empty() || host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") != kNone) return false;
  if (host.find("xn--") != kNone || host.ends_with('.')) return false;
  // A name that ends in a number is an address, which has many spellings.
  in_addr address{};
  return std::isdigit(host[host.rfind('.') + 1]) == 0 || inet_pton(AF_INET, host.c_str(), &address) == 1;
}

bool read_authority(std::string_view authority, const Scheme& scheme, UrlParts& url) {
  if (scheme.port.empty()) return authority.empty();
  url.hostname = lowered(take_until(authority, ":"));
  if (!authority.empty()) {
    uint16_t port = 0;
    const char* end = authority.data() + authority.size();
    auto [stop, error] = std::from_chars(authority.data() + 1, end, port);
    if (stop != end || error != std::errc()) return false;
    if (std::to_string(port) != scheme.port) url.port = std::to_string(port);
  }
  return is_plain_host(url.hostname);
}

/// `path` starts with a slash. Nothing if it climbs out of an unknown part.
std::optional<std::string> without_dots(std::string_view path) {
  std::vector<std::string_view> kept;
  while (!path.empty()) {
    path.remove_prefix(1);
    std::string_view segment = take_until(path, "/");
    if (segment == ".." && !kept.empty()) {
      if (js::has_holes(kept.back())) return std::nullopt;
      kept.pop_back();
    }
    bool is_dots = segment == "." || segment == "..";
    if (!is_dots || path.empty()) kept.push_back(is_dots ? "" : segment);
  }
  std::string result;
  for (std::string_view segment : kept) result.append("/").append(segment);
  return result;
}

std::string folder_of(std::string_view path) {
  std::string_view rest = path;
  while (find_known(rest, "/") < rest.size()) rest.remove_prefix(find_known(rest, "/") + 1);
  return std::string(path.substr(0, path.size() - rest.size()));
}

std::string form_decoded(std::string_view text) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); ++i) {
    uint8_t byte = 0;
    bool is_escape = text[i] == '%' && i + 2 < text.size() &&
                     std::from_chars(&text[i + 1], &text[i + 1] + 2, byte, 16).ptr == &text[i + 1] + 2;
    bytes += is_escape ? static_cast<char>(byte) : text[i] == '+' ? ' ' : text[i];
    if (is_escape) i += 2;
  }
  return js::to_utf8(js::to_utf16(bytes));
}

std::string form_encoded(std::string_view text) {
  std::string result = percent_encoded(text, "!\"#$%&'()+,/:;<=>?@[\\]^`{|}~");
  for (size_t at = 0; (at = result.find("%20", at)) != kNone;) result.replace(at, 3, "+");
  return result;
}

}  // namespace

std::optional<UrlParts> UrlParts::parse(js::Vm& vm, std::string_view text, const UrlParts* base) {
  auto require = [&vm, text](bool is_plain) {
    if (!is_plain) vm.refuse(fmt::format("the unusual URL '{}'", js::show_holes(text)));
  };
  require(find_known(text, "\\^|\t\r\n") == text.size() && !text.starts_with(' ') && !text.ends_with(' ') &&
          lowered(text).find("%2e") == kNone && js::leading_hole_size(text) == 0);
  UrlParts url;
  size_t colon = find_known(text, ":/?#");
  bool has_scheme = colon < text.size() && text[colon] == ':';
  if (!has_scheme && !base) return std::nullopt;
  url.protocol = has_scheme ? lowered(text.substr(0, colon + 1)) : base->protocol;
  if (has_scheme) text.remove_prefix(colon + 1);
  const auto* scheme = std::ranges::find(kSchemes, url.protocol, &Scheme::protocol);
  bool has_authority = text.starts_with("//");
  require(scheme != std::end(kSchemes) && (has_authority || !has_scheme));
  if (has_authority) {
    text.remove_prefix(2);
    require(read_authority(take_until(text, "/?#"), *scheme, url));
  } else {
    url = *base;
  }

  std::string path = percent_encoded(take_until(text, "?#"), "\"<>`{}");
  if (has_authority || !path.empty() || text.starts_with('?')) url.query.clear();
  if (has_authority || !path.empty()) {
    if (!path.starts_with('/')) path.insert(0, has_authority ? "/" : folder_of(url.path));
    std::optional<std::string> resolved = without_dots(path);
    require(resolved.has_value());
    url.path = resolved.value_or("");
  }
  url.query += percent_encoded(take_until(text, "#"), "\"'<>");
  url.fragment = percent_encoded(text, "\"<>`");
  require(!js::has_holes(url.query));
  return url;
}

FormFields parse_form(std::string_view text) {
  FormFields fields;
  if (text.starts_with('?')) text.remove_prefix(1);
  while (!text.empty()) {
    std::string_view field = take_until(text, "&");
    text.remove_prefix(std::min<size_t>(1, text.size()));
    if (field.empty()) continue;
    std::string name = form_decoded(take_until(field, "="));
    fields.emplace_back(std::move(name), form_decoded(field.substr(std::min<size_t>(1, field.size()))));
  }
  return fields;
}

std::string serialize_form(const FormFields& fields) {
  std::string text;
  for (const auto& [name, value] : fields) {
    text += fmt::format("{}{}={}", text.empty() ? "" : "&", form_encoded(name), form_encoded(value));
  }
  return text;
}

std::string percent_encoded(std::string_view text, std::string_view also) {
  std::string result;
  for (const js::TextPiece& piece : js::split_holes(text)) {
    for (char c : piece.known) {
      auto byte = static_cast<uint8_t>(c);
      bool is_plain = byte > ' ' && byte < 0x7F && also.find(c) == kNone;
      result += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
    }
    if (piece.hole) result += js::encode(*piece.hole);
  }
  return result;
}

}  // namespace tickorder::loop
