#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/js/vm.h"

namespace tickorder::loop {

/// Each part is as the URL class gives it, but `query` and `fragment` are a bare ? or # if they are there and empty.
struct UrlParts {
  std::string protocol;
  std::string hostname;
  std::string port;
  std::string path;
  std::string query;
  std::string fragment;

  /// Nothing for a relative URL without a base. Refuses what needs the standard's rarer rules.
  static std::optional<UrlParts> parse(js::Vm& vm, std::string_view text, const UrlParts* base = nullptr);

  std::string host() const { return port.empty() ? hostname : hostname + ":" + port; }
  std::string href() const { return protocol + "//" + host() + path + query + fragment; }
};

using FormFields = std::vector<std::pair<std::string, std::string>>;

/// application/x-www-form-urlencoded, with or without a leading ?, and back.
FormFields parse_form(std::string_view text);
std::string serialize_form(const FormFields& fields);
/// Escapes controls, spaces, all but ASCII, and the characters of `also`. Holes are kept.
std::string percent_encoded(std::string_view text, std::string_view also);

}  // namespace tickorder::loop
