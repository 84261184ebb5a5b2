#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickorder::js {

/// The characters that one position of a regular expression accepts.
class CharacterSet {
 public:
  /// `bounds` holds the first and last character of each range.
  explicit CharacterSet(std::u32string_view bounds = {});

  void add(char32_t first, char32_t last) { m_ranges.push_back({first, last}); }
  void add(const CharacterSet& other);
  /// A `\p{...}` in PCRE2's spelling. Such a set can no longer be inverted or closed over case.
  void add_property(std::string_view property) { m_properties += property; }
  bool has_properties() const { return !m_properties.empty(); }
  CharacterSet inverse();
  /// Adds every character that the `i` flag takes for one of these.
  void close_over_case(bool is_unicode);
  /// As one PCRE2 item.
  std::string to_pcre(bool is_negated, bool is_unicode);

 private:
  struct Range {
    char32_t first;
    char32_t last;
  };

  void sort();
  /// Only while sorted.
  bool contains(char32_t point) const;

  std::vector<Range> m_ranges;
  std::string m_properties;
};

}  // namespace tickorder::js
