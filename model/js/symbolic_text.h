#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Printed text is UTF-8 in a std::string. A part that the model cannot know is a hole, written between bytes that
/// UTF-8 never uses, so that a snippet's own ‹ is never taken for one.
namespace tickorder::js {

struct Hole {
  /// What it can stand for.
  enum class Kind : char {
    Integer = 'i',   ///< A whole number from `least` to `most`.
    Number = 'n',    ///< Any number in that range, as JavaScript or toFixed writes it.
    Duration = 'd',  ///< As console.timeEnd writes one, with its unit. The range is in milliseconds.
    Line = 'l',      ///< Any text without a line end.
    Text = 't',      ///< Any text.
    Stack = 's',     ///< The rest of the line, then any run of stack frames.
  };

  Kind kind;
  /// Shown between ‹ and ›: "random", "contents of a.txt". Without one, it shows its lower bound: "≥300".
  std::string label;
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  /// Unless zero, a number is a whole number of these above `least`.
  double step = 0;
  /// Unless negative, a Number has exactly this many digits after its point.
  int decimals = -1;
  /// Unless negative, a Line has at most this many characters, none of which needs an escape between quotes.
  int longest = -1;
  /// Unless empty, a Line has this form, in which # is any digit and ~ any lower-case hexadecimal one.
  std::string mask;
  /// Unless empty, a Text is this text, which has holes of its own, with any white space in place of its spaces.
  std::string reflowed;
  /// Every hole of this label stands for the same text, as the snippet's folder does.
  bool is_constant = false;
};

/// Known text, then a hole unless this is the last piece.
struct TextPiece {
  std::string_view known;
  std::optional<Hole> hole;
};

std::string encode(const Hole& hole);
/// What follows an error's heading in its stack.
std::string unknown_frames();
bool has_holes(std::string_view text);
std::vector<TextPiece> split_holes(std::string_view text);
/// In bytes, the length of the encoded hole that `text` starts with, or zero. Code that escapes text copies these.
size_t leading_hole_size(std::string_view text);
/// For people: each hole becomes ‹label›.
std::string show_holes(std::string_view text);
/// The text without its holes' ranges. Lines with equal keys are the same line, however long the run had taken.
std::string shape_of(std::string_view text);
/// Of two texts of the same shape, the one whose holes cover both.
std::string widen(std::string_view a, std::string_view b);
/// Every length n such that `text` could stand for the first n bytes of `printed`, ascending.
std::vector<size_t> matching_prefixes(std::string_view text, std::string_view printed);

}  // namespace tickorder::js
