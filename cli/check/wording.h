#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// How authors word their claims.
namespace tickorder::cli {

/// If `line` announces output, as "Output:" and "=> 3" do, what follows the announcement.
std::optional<std::string_view> after_cue(std::string_view line);
/// Whether a sentence speaks of output.
bool mentions_output(std::string_view prose);
/// Whether a sentence speaks of what is not so: what a reader might think, or what changed code would print.
bool is_hypothetical(std::string_view prose);
/// The lines that a sentence such as "This prints `a`, then `b`." gives, if it says nothing else.
std::optional<std::string> quoted_output(std::string_view sentence);
/// Whether text names a runtime, a version or a module kind.
bool mentions_setting(std::string_view text);

/// Whether a word parts two outputs that are both possible.
bool is_or(std::string_view word);

/// If `line` is a command at a shell's prompt, the command.
std::optional<std::string_view> shell_command(std::string_view line);
bool runs_javascript(std::string_view command);

/// Whether text reads as a remark rather than as a line of output.
bool is_prose(std::string_view text);
/// Whether text is only literals, such as `3`, `'a', true` or `[1, 2]`.
bool is_value(std::string_view text);
/// Whether `given` could be another console's way to show the object or function that is printed as, or in, a line.
bool may_show_same_object(std::string_view given, std::string_view printed);
/// `line` up to the first sign that a remark follows, such as `←` or `//`.
std::string_view before_remark(std::string_view line);
/// Whether a short line among the output could be a heading or an aside, where a single plain word could not.
bool may_be_heading(std::string_view line);

struct Repetition {
  std::string_view text;
  size_t times;
};
/// "3 (x3)", "a twice", "3 three times".
std::optional<Repetition> repetition_in(std::string_view line);

/// What is left of `line` without each thing that could be a cue, a number in a list or a remark, longest first.
std::vector<std::string_view> shortenings(std::string_view line);
/// The runs of letters and digits.
std::vector<std::string_view> words_of(std::string_view text);

}  // namespace tickorder::cli
