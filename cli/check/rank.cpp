#include "cli/check/rank.h"

#include <algorithm>
#include <charconv>

#include "cli/check/line_pattern.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

std::optional<Rank> as_number(std::string_view comment) {
  Rank rank;
  for (std::string_view opener : {"Step ", "step ", "#", "(", "[", "第"}) {
    if (!comment.starts_with(opener)) continue;
    comment.remove_prefix(opener.size());
    rank.is_marked = opener != "[";
  }
  auto [end, error] = std::from_chars(comment.data(), comment.data() + comment.size(), rank.place);
  if (error != std::errc() || rank.place == 0) return std::nullopt;
  comment.remove_prefix(end - comment.data());
  std::string_view suffix = comment.substr(0, comment.find(' '));
  rank.is_ordinal = is_among(suffix.substr(0, suffix.find_first_of(":,)")), "st nd rd th");
  bool is_mark = rank.is_ordinal || is_among(suffix, ". ) : ). 个 番目 \uFE0F\u20E3 \u20E3");
  if (!suffix.empty() && !is_mark && suffix != "]") return std::nullopt;
  rank.is_marked |= is_mark;
  rank.text = trim(comment.substr(suffix.size()));
  return rank;
}

std::optional<Rank> as_circled_number(std::string_view comment) {
  auto [sign, length] = first_code_point(comment);
  if (sign < U'①' || sign > U'⑳') return std::nullopt;
  return Rank{.place = sign - U'①' + 1, .is_marked = true, .text = trim(comment.substr(length))};
}

/// "second" and "second, after a tick", but not "second timer".
std::optional<Rank> as_word(std::string_view comment) {
  constexpr std::string_view kWords[] = {"first",   "second", "third", "fourth", "fifth", "sixth",
                                         "seventh", "eighth", "ninth", "tenth",  "last"};
  if (is_among(ascii_lower(comment.substr(0, comment.find(' '))), "runs printed logged")) {
    comment.remove_prefix(comment.find(' ') + 1);
  }
  size_t end = std::min(comment.find_first_of(" ,:."), comment.size());
  const auto* word = std::ranges::find(kWords, ascii_lower(comment.substr(0, end)));
  if (word == std::end(kWords) || has_word_at(trim(comment.substr(end)), 0)) return std::nullopt;
  return Rank{.place = *word == "last" ? Rank::kLast : static_cast<size_t>(word - kWords) + 1, .is_marked = true};
}

std::optional<Rank> as_last_word(std::string_view comment) {
  size_t space = comment.rfind(' ');
  std::optional<Rank> rank = space == std::string_view::npos ? std::nullopt : as_number(comment.substr(space + 1));
  if (!rank) return std::nullopt;
  std::string_view text = trim(comment.substr(0, space));
  bool follows_dash = text.ends_with(" -");
  if (!rank->is_marked && !follows_dash) return std::nullopt;
  rank->is_marked = true;
  rank->leads = false;
  rank->text = trim(text.substr(0, text.size() - follows_dash));
  return rank;
}

}  // namespace

std::optional<Rank> rank_in(std::string_view comment) {
  if (comment.empty()) return std::nullopt;
  for (auto* read : {as_number, as_circled_number, as_last_word, as_word}) {
    if (std::optional<Rank> rank = read(comment)) return rank;
  }
  return std::nullopt;
}

}  // namespace tickorder::cli
