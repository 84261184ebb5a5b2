#include "cli/check/wording.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "cli/check/line_pattern.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

constexpr size_t npos = std::string_view::npos;
/// In words.
constexpr size_t kLongestCue = 8;

/// Words are matched whole. Phrases are of languages that join or inflect their words, and are matched anywhere.
struct Terms {
  std::string_view words;
  std::string_view phrases;

  bool occur_in(std::string_view text) const {
    std::string lower = ascii_lower(text);
    if (std::ranges::any_of(words_of(lower), [&](std::string_view word) { return is_among(word, words); })) return true;
    if (std::ranges::none_of(lower, [](char c) { return c & 0x80; })) return false;
    return std::ranges::any_of(split(phrases, ' '), [&](std::string_view each) { return lower.find(each) != npos; });
  }
};

constexpr Terms kOutput = {
    "output outputs result results print prints printed log logs logged answer expected order stdout "
    "salida resultado saída ausgabe ergebnis sortie résultat",
    "输出 輸出 结果 答案 打印 顺序 出力 結果 順番 출력 결과 ывод езультат"};
constexpr Terms kHypothesis = {
    "might think expect would want wanted wish if instead not wrong incorrect change changing changed replace remove",
    "以为 要求 希望 如果 假如 期望 预期 想要 改 换 去掉 実現 変え 変更 もし はず 予想"};
constexpr Terms kSetting = {
    "browser browsers chrome chromium firefox safari deno bun v8 mjs cjs esm commonjs module version versions older "
    "v10 v11 v12 node10 node11 node12",
    "浏览器 版本 ブラウザ バージョン 未満"};

constexpr Terms kQueues = {
    "sync synchronous async microtask microtasks macrotask macrotasks micro macro task queue phase timer timers",
    "同步 异步 微任务 宏任务 同期 タスク"};

constexpr Terms kWaiting = {"after later wait waits pause", "后 後"};

constexpr std::string_view kArrows[] = {"==>", "=>", "-->", "->", "→", "⇒"};
constexpr std::string_view kRemarkSigns[] = {"←",   "<-",   " //", " # ", " (", "（", " — ",
                                             " – ", " -- ", "   ", "\t",  " ✓", " ✗"};
/// These part the lines of an answer too, so they begin a remark only when prose follows.
constexpr std::string_view kPauses[] = {", ", "; ", "，", "；", " - ", " → ", " -> ", " => ", "  ", ": ", "："};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

size_t count_wide_letters(std::string_view text) {
  size_t count = 0;
  for (std::string_view word : words_of(text))
    count += std::ranges::count_if(word, [](char c) { return (c & 0xF0) == 0xE0; });
  return count;
}

/// "Expected output", "RESULT", "输出结果如下": a cue with no colon after it.
bool is_bare_cue(std::string_view line) {
  std::string lower = ascii_lower(line);
  if (size_t wide = count_wide_letters(line)) return wide <= 20 && line.find_first_of(" 0123456789") == npos;
  return std::ranges::all_of(words_of(lower), [](std::string_view word) {
    return is_among(word, kOutput.words) || is_among(word, "the console execution actual final is will be");
  });
}

bool is_literal(std::string_view word) {
  if (is_among(word, "true false null undefined NaN Infinity")) return true;
  return is_digit(word.front()) && word.find_first_not_of("0123456789n") == npos;
}

/// "after 2 seconds", "1s later".
bool speaks_of_a_delay(std::string_view text) {
  return (std::ranges::any_of(text, is_digit) || text.find("second") != npos) && kWaiting.occur_in(text);
}

std::string_view after_leading_mark(std::string_view line) {
  if (size_t colon = line.find(": "); colon != npos && speaks_of_a_delay(line.substr(0, colon))) {
    return trim(line.substr(colon + 1));
  }
  if (line.starts_with('(')) return trim(line.substr(line.find(')') + 1));
  size_t digits = line.find_first_not_of("0123456789");
  bool is_numbered = digits > 0 && digits != npos && is_among(line.substr(digits, 1), ". ) :");
  return is_numbered && line.substr(digits + 1).starts_with(' ') ? trim(line.substr(digits + 1)) : line;
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  bool is_in_word = false;
  for (size_t at = 0, length = 0; at < text.size(); at += length) {
    length = first_code_point(text.substr(at)).length;
    bool continues = is_in_word;
    is_in_word = has_word_at(text, at);
    if (is_in_word && continues) words.back() = {words.back().data(), words.back().size() + length};
    if (is_in_word && !continues) words.push_back(text.substr(at, length));
  }
  return words;
}

bool mentions_output(std::string_view prose) { return kOutput.occur_in(prose); }

bool is_hypothetical(std::string_view prose) {
  std::vector<std::string_view> words = words_of(prose);
  bool says_if_you_run = words.size() > 2 && is_among(words[0], "If if") && is_among(words[2], "run execute");
  return kHypothesis.occur_in(says_if_you_run ? prose.substr(words[2].data() - prose.data()) : prose);
}

std::optional<std::string> quoted_output(std::string_view sentence) {
  std::vector<std::string_view> pieces = split(sentence, '`');
  if (pieces.size() % 2 == 0 || words_of(pieces[0]).size() > kLongestCue) return std::nullopt;
  if (pieces.size() == 1 || !mentions_output(pieces[0]) || is_hypothetical(pieces[0])) return std::nullopt;
  std::string lines;
  for (size_t i = 1; i < pieces.size(); i += 2) {
    auto only_joins = [](std::string_view word) { return is_among(word, "and then finally followed by 和"); };
    if (!std::ranges::all_of(words_of(pieces[i + 1]), only_joins)) return std::nullopt;
    lines.append(pieces[i]) += '\n';
  }
  return lines;
}

bool mentions_setting(std::string_view text) {
  std::string lower = ascii_lower(text);
  std::vector<std::string_view> words = words_of(lower);
  auto names_version = [](std::string_view name, std::string_view next) {
    bool is_number = is_digit(next[0]) || (next.size() > 1 && next[0] == 'v' && is_digit(next[1]));
    return is_number && is_among(name, "node nodejs js");
  };
  // Line by line, so that `node a.js` and its output `10` are not read as a version.
  for (size_t i = 1; i < words.size(); ++i) {
    std::string_view between(words[i - 1].end(), words[i].begin());
    if (between.find('\n') == npos && names_version(words[i - 1], words[i])) return true;
  }
  return kSetting.occur_in(text);
}

std::optional<std::string_view> after_cue(std::string_view line) {
  line = trim(line);
  for (std::string_view arrow : kArrows) {
    if (line.starts_with(arrow)) return trim(line.substr(arrow.size()));
  }
  size_t colon = std::min(line.find(':'), line.find("："));
  std::string_view head = line.substr(0, colon);
  if (!mentions_output(head)) return std::nullopt;
  if (colon != npos && words_of(head).size() <= kLongestCue) {
    return trim(line.substr(colon + first_code_point(line.substr(colon)).length));
  }
  if (is_bare_cue(line)) return "";
  std::string_view verb = line.substr(0, line.find(' '));
  if (is_among(ascii_lower(verb), "prints logs outputs")) return trim(line.substr(verb.size()));
  return std::nullopt;
}

bool is_or(std::string_view word) { return is_among(word, "or OR Or or: OR: Or: 或 或者 或者： または"); }

bool runs_javascript(std::string_view command) {
  return is_among(command.substr(0, command.find(' ')), "node nodejs deno bun v8 d8 qjs ts-node tsx");
}

std::optional<std::string_view> shell_command(std::string_view line) {
  line = trim(line);
  for (std::string_view prompt : {"$", "❯", "➜"}) {
    if (line == prompt) return "";
    if (line.starts_with(prompt) && line[prompt.size()] == ' ') return trim(line.substr(prompt.size()));
  }
  // Other prompts, or none, look like output unless a script is run: "C:\app> node a.js", "me@host:~$ node a.js".
  size_t prompt_end = line.find_first_of("$%>#");
  std::string_view command = prompt_end == npos ? line : trim(line.substr(prompt_end + 1));
  bool names_script = command.find(".js") != npos || command.ends_with("js") || command.ends_with(".ts");
  return runs_javascript(command) && command.find(' ') != npos && names_script ? std::optional(command) : std::nullopt;
}

bool is_prose(std::string_view text) {
  constexpr size_t kFewestWords = 4;
  if (text.ends_with(':') || text.ends_with("：") || text.starts_with("# ") || text.starts_with("//")) return true;
  if (is_value(text) || text.starts_with('[') || text.starts_with('{')) return false;
  std::vector<std::string_view> words = words_of(text);
  if (words.empty() || text.starts_with('(') || text.starts_with("（")) return true;
  if (is_among(ascii_lower(words.front()), "note attention explanation why because")) return true;
  if (speaks_of_a_delay(text)) return true;
  std::erase_if(words, is_literal);
  return words.size() >= kFewestWords || count_wide_letters(text) > kFewestWords;
}

bool is_value(std::string_view text) {
  bool has_literal = false;
  for (size_t at = 0; at < text.size();) {
    char c = text[at];
    if (c == '"' || c == '\'') {
      if ((at = text.find(c, at + 1)) == npos) return false;
      ++at;
    } else if (std::isalnum(static_cast<unsigned char>(c))) {
      std::string_view word = words_of(text.substr(at, text.find_first_of(" ,:", at) - at)).front();
      at += word.size();
      bool is_key = text.substr(at).starts_with(':') && text.rfind('{', at) != npos;
      if (!is_key && !is_literal(word)) return false;
    } else {
      bool is_in_number =
          (c == '.' || c == '-') && at + 1 < text.size() && std::isalnum(static_cast<unsigned char>(text[at + 1]));
      if (!is_in_number && std::string_view(" ,:[]{}").find(c) == npos) return false;
      ++at;
      if (c != ']' && c != '}') continue;
    }
    has_literal = true;
  }
  return has_literal;
}

bool may_show_same_object(std::string_view given, std::string_view printed) {
  constexpr std::string_view kSigns[] = {"{", "[Function", "[class ", ") ["};
  bool is_inner_line = printed.starts_with("  ") && (printed.ends_with(',') || printed.find(": ") != npos);
  bool has_object = std::ranges::any_of(kSigns, [&](std::string_view sign) { return printed.find(sign) != npos; });
  if (!has_object && !is_inner_line) return false;
  // DevTools sorts the keys.
  if (is_value(given) && is_value(printed)) return std::ranges::is_permutation(words_of(given), words_of(printed));
  return given.find_first_of("{[:(") != npos || given.find("ƒ") != npos;
}

std::string_view before_remark(std::string_view line) {
  for (std::string_view sign : kRemarkSigns) {
    std::string_view before = line.substr(0, line.find(sign, 1));
    if (std::ranges::count(before, '[') <= std::ranges::count(before, ']')) line = before;
  }
  return trim(line);
}

std::optional<Repetition> repetition_in(std::string_view line) {
  constexpr std::string_view kNumbers[] = {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
  constexpr size_t kMostTimes = 10'000;
  std::vector<std::string_view> words = words_of(line);
  bool ends_in_times = words.size() > 2 && words.back() == "times";
  if (ends_in_times) words.pop_back();
  if (words.size() < 2) return std::nullopt;
  std::string_view count = words.back();
  std::string_view text = trim({line.begin(), count.begin()});
  size_t times = count == "twice" ? 2 : 0;
  if (count.starts_with('x') || text.ends_with("×") || ends_in_times) {
    std::from_chars(count.begin() + count.starts_with('x'), count.end(), times);
    if (const auto* named = std::ranges::find(kNumbers, count); named != std::end(kNumbers))
      times = named - kNumbers + 2;
  }
  for (std::string_view joint : {"×", "(", ","}) {
    if (text.ends_with(joint)) text = trim(text.substr(0, text.size() - joint.size()));
  }
  return times > 1 && times <= kMostTimes ? std::optional(Repetition{text, times}) : std::nullopt;
}

bool may_be_heading(std::string_view line) {
  bool is_one_word = std::ranges::all_of(line, [](unsigned char c) { return std::isalnum(c) != 0; });
  return !is_one_word || kQueues.occur_in(line) || is_among(ascii_lower(line), "etc then later finally undefined");
}

std::vector<std::string_view> shortenings(std::string_view line) {
  constexpr size_t kLongestLineWithRemark = 400;
  std::vector<std::string_view> shorter = {line};
  if (std::optional<std::string_view> rest = after_cue(line)) shorter.push_back(*rest);
  if (after_leading_mark(line) != line) shorter.push_back(after_leading_mark(line));
  for (size_t i = 0, starts = line.size() > kLongestLineWithRemark ? 0 : shorter.size(); i < starts; ++i) {
    std::string_view text = shorter[i];
    for (size_t at = 1; at < text.size(); ++at) {
      std::string_view rest = text.substr(at);
      auto is_sign = [&](std::string_view sign) { return rest.starts_with(sign); };
      auto is_pause = [&](std::string_view pause) {
        if (!is_sign(pause)) return false;
        std::string_view remark = trim(rest.substr(pause.size()));
        return is_prose(remark) || (pause.starts_with(' ') && kQueues.occur_in(remark));
      };
      bool is_delay = is_sign(" after ") && speaks_of_a_delay(rest);
      if (is_delay || std::ranges::any_of(kRemarkSigns, is_sign) || std::ranges::any_of(kPauses, is_pause)) {
        shorter.push_back(trim(text.substr(0, at)));
      }
    }
  }
  std::erase(shorter, "");
  std::ranges::stable_sort(shorter, std::greater(), &std::string_view::size);
  shorter.erase(std::unique(shorter.begin(), shorter.end()), shorter.end());
  return shorter;
}

}  // namespace tickorder::cli
