#pragma once

#include <optional>
#include <string>

#include "model/node/modules/bytes.h"

/// Hashes, keys and random bytes. None is known, but each has a label of its own, so that two can be told apart:
/// the same recipe gives the same bytes, and different recipes are taken never to collide.
namespace tickorder::node {

/// All that goes into a hash.
class Recipe {
 public:
  void add(js::Vm& vm, const Bytes& input);
  /// Ends one argument, so that no other way of dividing the same bytes gives the same recipe.
  void end_part() { m_text += "/" + std::to_string(m_text.size()) + "/"; }

  /// `kind` is as in "derived key". An empty recipe gives fresh bytes each time.
  Bytes result(js::Vm& vm, std::string_view kind, int64_t size) const;
  size_t hash() const { return std::hash<std::string>()(m_text) + (m_is_vague ? 1 : 0); }

 private:
  std::string m_text;
  /// An input is unknown, and may or may not equal another.
  bool m_is_vague = false;
};

/// Nothing unless both are such bytes, and it is certain.
std::optional<bool> secrets_equal(js::Vm& vm, const Bytes& a, const Bytes& b);
/// `text` is how such bytes read in some encoding. Gives the one value that stands for it, so that it equals itself.
js::Value shared_spelling(js::Vm& vm, js::Value text);
/// The bytes that `text` spells in the encoding of this name, if they are such bytes.
std::optional<Bytes> spelled_secret(js::Vm& vm, js::Value text, std::string_view encoding);

}  // namespace tickorder::node
