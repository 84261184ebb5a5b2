#pragma once

#include <string>
#include <string_view>

#include "model/js/unknown/curve.h"
#include "model/js/vm.h"

/// Measuring, quoting and padding printed text, which may have holes.
namespace tickorder::loop {

/// In UTF-16 units, without colour codes: what Node holds against its line length.
js::Interval printed_length(std::string_view text);
/// In terminal columns: what Node aligns by.
js::Interval printed_width(std::string_view text);
/// Whether it surely has more than one line.
bool is_multiline(std::string_view text);
/// Whether it holds ‹stack›.
bool has_frames(std::string_view text);
/// Follows each line end with `spaces`.
std::string indent_lines(std::string_view text, size_t spaces);

/// With backslash escapes for `quote`, and for what cannot be seen.
std::string escape(js::Vm& vm, std::u16string_view text, char16_t quote = u'\'');
/// The quotation mark that needs no escapes, if there is one.
char choose_quote(js::Vm& vm, std::u16string_view text);
std::string quote(js::Vm& vm, std::u16string_view text);

/// One hole in place of text whose form depends on what its holes stand for. Its label is that text.
std::string blur(std::string_view text);
/// The same, where only the line breaks and the padding depend on them.
std::string reflowable(std::string_view text);
/// "1 more item", "2 more items".
std::string count_of(double count, std::string_view thing);

}  // namespace tickorder::loop
