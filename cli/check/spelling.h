#pragma once

#include <string>
#include <string_view>

namespace tickorder::cli {

/// Text as a reader sees it: without the codes that colour it, and with each accent composed with its letter.
std::string as_seen(std::string_view text);

/// `typed` with values spelt as Node prints them where it has DevTools' spelling, and without the stack frames and
/// the source excerpt that come with a pasted error.
std::string respelled(std::string_view typed);

/// `typed` without what makes it a list: the numbers 1, 2, 3 or bullets before its lines, or brackets around it all.
std::string without_list_marks(std::string_view typed);

/// "TypeError" from "TypeError: f is not a function", which is all that many answers give of an error.
std::string_view error_name(std::string_view line);

}  // namespace tickorder::cli
