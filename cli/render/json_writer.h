#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "cli/io/writer.h"

namespace tickorder::cli {

/// Writes JSON on one line as it is produced, so that a long answer is never held as a tree.
class JsonWriter {
 public:
  explicit JsonWriter(Writer& out) : m_out(&out) {}

  /// `members` and `elements` write the contents. The outermost value ends its line.
  template <class Members>
  void object(const Members& members) {
    open('{');
    members();
    close('}');
  }
  template <class Elements>
  void array(const Elements& elements) {
    open('[');
    elements();
    close(']');
  }
  /// An array with one element for each item, written by `write(item)`.
  template <class Range, class Write>
  void array_of(const Range& items, const Write& write) {
    array([&] {
      for (const auto& item : items) write(item);
    });
  }

  /// `name` needs no escaping.
  JsonWriter& key(std::string_view name);
  /// Holes become ‹label›.
  void string(std::string_view text);
  /// Null if it is empty.
  void string_or_null(std::string_view text) { text.empty() ? null() : string(text); }
  void boolean(bool truth) { literal(truth ? "true" : "false"); }
  void null() { literal("null"); }
  /// Null unless it is finite.
  void number(double value);
  void number(std::integral auto value) { literal(std::to_string(value)); }
  /// `text` is JSON already.
  void literal(std::string_view text);

 private:
  void open(char bracket);
  void close(char bracket);

  Writer* m_out;
  size_t m_depth = 0;
  bool m_needs_comma = false;
};

}  // namespace tickorder::cli
