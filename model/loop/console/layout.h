#pragma once

#include <string>
#include <vector>

#include "model/loop/console/inspect.h"

namespace tickorder::loop {

/// An object whose parts have been printed and are yet to be put on lines.
struct Block {
  /// What stands before the bracket and is not a name: "[Function: f]", an error's stack.
  std::string base;
  std::string open = "{";
  std::string close = "}";
  std::vector<std::string> entries;
  /// Its entries are items, which may be set in columns.
  bool is_list = false;
  /// All its items are numbers, so columns are aligned to the right.
  bool is_numeric = false;
  /// How many levels further down the object that was opened last lies.
  int levels_below = 0;
};

/// Decides where lines break, for a walk that tells it how far in it is.
class Layout {
 public:
  /// Moves in by one level for as long as it lives.
  class Indent {
   public:
    Indent(Layout& layout, bool is_property);
    Indent(const Indent&) = delete;
    Indent& operator=(const Indent&) = delete;
    ~Indent();

   private:
    Layout& m_layout;
    bool m_is_property;
  };

  Layout(js::Vm& vm, const InspectOptions& options) : m_vm(vm), m_options(options) {}

  std::string arrange(Block block) const;
  /// `name: value`, for a value that was printed one level further in.
  std::string property(const std::string& name, const std::string& value, bool is_of_list) const;
  /// Text of several lines, moved in to the present level.
  std::string indented(std::string_view text) const;
  /// Whether a string of this length is printed as a sum of its lines.
  bool splits_string(size_t length) const;
  /// A line end, and the spaces that start a line `deeper` columns in from the present level.
  std::string new_line(size_t deeper) const;

 private:
  enum class Fit : uint8_t { Yes, No, Unknown };

  /// `compact: true`, the only style of Node 10: entries start on the line of the bracket.
  bool is_dense() const;
  size_t indentation() const;
  double break_length() const;
  bool is_short_in_every_style(const Block& block) const;
  /// For text whose length is not known well enough: whether it holds a stack, which is then said to be long.
  bool assume_long(std::string_view text) const;
  Fit fits(const Block& block, double margin) const;
  std::string arrange_densely(const Block& block) const;
  /// Sets a long list of short items in columns. False if the widths that decide it are unknown.
  bool set_in_columns(Block& block) const;

  js::Vm& m_vm;
  const InspectOptions& m_options;
  size_t m_levels = 0;
  size_t m_property_levels = 0;
};

}  // namespace tickorder::loop
