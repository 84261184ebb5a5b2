#include "model/loop/console/layout.h"

#include <algorithm>
#include <cmath>

#include "model/js/symbolic_text.h"
#include "model/loop/console/text.h"
#include "model/runtimes/differences.h"

namespace tickorder::loop {
namespace {

constexpr double kBreakLength = 80;
constexpr double kOldestBreakLength = 60;
/// A list of no more items than this is never set in columns.
constexpr size_t kFewItems = 6;
constexpr size_t kShortString = 16;
/// The width of ", ".
constexpr double kSeparator = 2;

std::string join(const std::vector<std::string>& entries, std::string_view separator) {
  std::string joined;
  for (const std::string& entry : entries) {
    if (&entry != entries.data()) joined += separator;
    joined += entry;
  }
  return joined;
}

std::string head_of(const Block& block) { return block.base.empty() ? block.open : block.base + " " + block.open; }

std::string on_one_line(const std::string& head, const Block& block) {
  return head + " " + join(block.entries, ", ") + " " + block.close;
}

js::Interval total_length(const Block& block) {
  js::Interval total{0, 0};
  for (const std::string& entry : block.entries) {
    js::Interval length = printed_length(entry);
    total = {total.least + length.least, total.most + length.most};
  }
  return total;
}

/// Node aims at a block that looks square, given that a character is 2.5 times as high as it is wide.
size_t count_columns(const std::vector<double>& widths, size_t entries, double room, int compact) {
  double widest = *std::max_element(widths.begin(), widths.end());
  double cell = widest + kSeparator;
  double total = 0;
  for (double width : widths) total += width + kSeparator;
  bool has_outlier = total / cell <= 5 && widest > 6;
  if (cell * 3 >= room || has_outlier) return 1;
  double slack = std::sqrt(cell - total / static_cast<double>(entries));
  double usual = std::max(cell - 3 - slack, 1.0);
  double square = std::floor(std::sqrt(2.5 * usual * static_cast<double>(widths.size())) / usual + 0.5);
  return static_cast<size_t>(std::min({square, std::floor(room / cell), compact * 4.0, 15.0}));
}

std::vector<std::string> fill_rows(const Block& block, const std::vector<double>& widths, size_t columns) {
  std::vector<double> column_widths(columns);
  for (size_t i = 0; i < widths.size(); ++i)
    column_widths[i % columns] = std::max(column_widths[i % columns], widths[i]);
  std::vector<std::string> rows;
  for (size_t i = 0; i < widths.size(); ++i) {
    if (i % columns == 0) rows.emplace_back();
    std::string padding(static_cast<size_t>(column_widths[i % columns] - widths[i]), ' ');
    bool ends_row = (i + 1) % columns == 0 || i + 1 == widths.size();
    rows.back() += block.is_numeric ? padding + block.entries[i] : block.entries[i];
    if (!ends_row) rows.back() += block.is_numeric ? ", " : ", " + padding;
  }
  return rows;
}

}  // namespace

Layout::Indent::Indent(Layout& layout, bool is_property) : m_layout(layout), m_is_property(is_property) {
  ++m_layout.m_levels;
  m_layout.m_property_levels += m_is_property ? 1 : 0;
}

Layout::Indent::~Indent() {
  --m_layout.m_levels;
  m_layout.m_property_levels -= m_is_property ? 1 : 0;
}

bool Layout::is_dense() const {
  return m_options.compact < 0 || (m_options.compact > 0 && m_vm.has(differences::kOldestPrinting));
}

size_t Layout::indentation() const {
  return 2 * m_levels + (m_property_levels > 0 && is_dense() ? m_property_levels : 0);
}

double Layout::break_length() const {
  if (m_options.break_length) return *m_options.break_length;
  return m_vm.has(differences::kOldestPrinting) ? kOldestBreakLength : kBreakLength;
}

std::string Layout::new_line(size_t deeper) const { return "\n" + std::string(indentation() + deeper, ' '); }

std::string Layout::indented(std::string_view text) const {
  return text.find('\n') == std::string_view::npos ? std::string(text) : indent_lines(text, indentation());
}

bool Layout::splits_string(size_t length) const {
  if (length <= kShortString || is_dense()) return false;
  if (m_vm.has(differences::kOldestPrinting)) m_vm.refuse("printing a long string with compact: false on this runtime");
  return static_cast<double>(length + indentation() + 4) > break_length();
}

std::string Layout::property(const std::string& name, const std::string& value, bool is_of_list) const {
  bool may_be_long =
      m_options.break_length || static_cast<double>(value.size()) > kOldestBreakLength || js::has_holes(value);
  if (is_of_list || !may_be_long || !is_dense()) return name + ": " + value;
  js::Interval length = m_vm.has(differences::kOldestPrinting) ? printed_length(value) : printed_width(value);
  if (length.most <= break_length()) return name + ": " + value;
  bool is_long = length.least > break_length() || assume_long(value);
  return is_long ? name + ":" + new_line(3) + value : name + ":" + reflowable(" " + value);
}

bool Layout::assume_long(std::string_view text) const {
  if (!has_frames(text)) return false;
  m_vm.host().add_assumption("the frames of a printed stack are too long to fit on one line");
  return true;
}

Layout::Fit Layout::fits(const Block& block, double margin) const {
  js::Interval length = total_length(block);
  auto count = static_cast<double>(block.entries.size());
  double room = break_length() - margin - count;
  if (length.least > room || count > room) return Fit::No;
  if (length.most <= room) return Fit::Yes;
  return std::ranges::any_of(block.entries, [&](const std::string& entry) { return assume_long(entry); })
             ? Fit::No
             : Fit::Unknown;
}

/// Most objects are, and then the run need not ask which runtime it is.
bool Layout::is_short_in_every_style(const Block& block) const {
  if (m_options.break_length || block.levels_below >= m_options.compact || !block.base.empty()) return false;
  if (block.entries.size() > kFewItems || std::any_of(block.entries.begin(), block.entries.end(), is_multiline)) {
    return false;
  }
  double length = total_length(block).most + static_cast<double>(block.entries.size());
  auto margin = static_cast<double>(block.entries.size() + 2 * m_levels + block.open.size() + 10);
  return length <= kOldestBreakLength && length + margin <= kBreakLength;
}

std::string Layout::arrange(Block block) const {
  std::string head = head_of(block);
  if (is_short_in_every_style(block)) return on_one_line(head, block);
  if (is_dense()) return arrange_densely(block);

  // Node 10 prints a first entry even where there is none.
  if (block.entries.empty() && m_vm.has(differences::kOldestPrinting)) block.entries.emplace_back("undefined");
  size_t count = block.entries.size();
  if (m_options.compact > 0 && block.is_list && count > kFewItems && !set_in_columns(block)) {
    return reflowable(on_one_line(head, block));
  }
  bool may_share_line = m_options.compact > 0 && block.levels_below < m_options.compact &&
                        block.entries.size() == count && !is_multiline(block.base) &&
                        (std::ranges::none_of(block.entries, is_multiline) || m_vm.has(differences::kJoinsTallEntries));
  js::Interval base = printed_length(block.base);
  double margin = static_cast<double>(count + indentation() + 10) + printed_length(block.open).least;
  Fit fit = may_share_line ? fits(block, margin + base.most) : Fit::No;
  if (fit == Fit::Yes) return on_one_line(head, block);
  if (may_share_line && fits(block, margin + base.least) != Fit::No) return reflowable(on_one_line(head, block));
  return head + new_line(2) + join(block.entries, "," + new_line(2)) + new_line(0) + block.close;
}

std::string Layout::arrange_densely(const Block& block) const {
  std::string head = block.base.empty() ? block.open : block.open + " " + block.base;
  bool is_base_too_tall = is_multiline(block.base) && !m_vm.has(differences::kOldestPrinting);
  Fit fit = is_base_too_tall ? Fit::No : fits(block, 0);
  if (fit != Fit::No) return fit == Fit::Yes ? on_one_line(head, block) : reflowable(on_one_line(head, block));
  return head + (head.size() == 1 ? " " : new_line(2)) + join(block.entries, "," + new_line(2)) + " " + block.close;
}

bool Layout::set_in_columns(Block& block) const {
  // The note of how many items are left out keeps a line to itself.
  bool has_note = m_options.max_array_length < static_cast<double>(block.entries.size());
  double room = break_length() - static_cast<double>(indentation());
  std::vector<double> widths;
  bool are_known = true;
  for (size_t i = 0; i + (has_note ? 1 : 0) < block.entries.size(); ++i) {
    js::Interval width = printed_width(block.entries[i]);
    if (has_frames(block.entries[i]) || (width.least + kSeparator) * 3 >= room) return true;
    are_known = are_known && width.least == width.most;
    widths.push_back(width.least);
  }
  size_t columns = are_known ? count_columns(widths, block.entries.size(), room, m_options.compact) : 1;
  if (columns <= 1) return are_known;
  std::vector<std::string> rows = fill_rows(block, widths, columns);
  if (has_note) rows.push_back(block.entries.back());
  block.entries = std::move(rows);
  return true;
}

}  // namespace tickorder::loop
