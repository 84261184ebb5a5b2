#include "model/js/builtins/unicode.h"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <vector>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/regexp_matcher.h"
#include "model/js/builtins/sizes.h"

namespace tickorder::js {
namespace {

constexpr char32_t kDottedCapitalI = 0x130;
constexpr char32_t kCapitalSigma = 0x3A3;
constexpr char32_t kFinalSigma = 0x3C2;
/// Small letters that Unicode 16 and 17 gave capitals.
constexpr std::u32string_view kNewlyPaired = U"\u019B\u0264\uA7D3\uA7D5";
constexpr uint64_t kStepsPerCharacter = 8;

int32_t code(char32_t point) { return static_cast<int32_t>(point); }

std::u32string case_folded(char32_t point) {
  utf8proc_int32_t folded[4];
  utf8proc_ssize_t count = utf8proc_decompose_char(code(point), folded, 4, UTF8PROC_CASEFOLD, nullptr);
  return {folded, folded + count};
}

/// utf8proc maps one character to one. Those that become several are those that fold to several.
std::u32string capitals_of(char32_t point) {
  if (utf8proc_category(code(point)) == UTF8PROC_CATEGORY_LU) return {point};
  std::u32string letters = case_folded(point);
  if (letters.size() == 1) letters = point;
  for (char32_t& letter : letters) letter = utf8proc_toupper(code(letter));
  return letters;
}

void require_known(Vm& vm, char32_t point) {
  vm.spend(kStepsPerCharacter);
  // The emoji blocks and the ideographic planes grow every year, but have no case and no new decompositions.
  bool is_caseless_block = point >= 0x1F000;
  bool is_new = !is_caseless_block && utf8proc_category(code(point)) == UTF8PROC_CATEGORY_CN;
  if (!is_new && kNewlyPaired.find(point) == std::u32string_view::npos) return;
  vm.refuse(fmt::format("the case or normal form of U+{:04X}", static_cast<unsigned>(point)));
}

/// Whether a cased letter comes first in the range, once marks and apostrophes are passed over.
template <class Iterator>
bool reaches_cased(Vm& vm, Iterator from, Iterator end) {
  from =
      std::find_if_not(from, end, [&](char32_t point) { return has_unicode_property(vm, point, u"Case_Ignorable"); });
  return from != end && has_unicode_property(vm, *from, u"Cased");
}

std::u32string known_points(Vm& vm, std::u16string_view text) {
  check_list_length(vm, text.size());
  std::u32string points;
  for (size_t at = 0; at < text.size();) require_known(vm, (points += take_code_point(text, at)).back());
  return points;
}

std::u16string shift_ascii(Vm& vm, std::u16string_view text, char16_t first, char16_t last) {
  spend_on_scan(vm, text.size());
  std::u16string shifted(text);
  for (char16_t& unit : shifted) unit ^= unit >= first && unit <= last ? 0x20 : 0;
  return shifted;
}

}  // namespace

std::u16string to_upper_case(Vm& vm, std::u16string_view text) {
  if (is_ascii(text)) return shift_ascii(vm, text, u'a', u'z');
  std::u16string upper;
  for (char32_t point : known_points(vm, text)) {
    for (char32_t capital : capitals_of(point)) append_code_point(upper, capital);
  }
  return upper;
}

std::u16string to_lower_case(Vm& vm, std::u16string_view text) {
  if (is_ascii(text)) return shift_ascii(vm, text, u'A', u'Z');
  std::u32string points = known_points(vm, text);
  std::u16string lower;
  for (auto at = points.begin(); at != points.end(); ++at) {
    bool ends_word = *at == kCapitalSigma && reaches_cased(vm, std::reverse_iterator(at), points.rend()) &&
                     !reaches_cased(vm, at + 1, points.end());
    append_code_point(lower, ends_word ? kFinalSigma : utf8proc_tolower(code(*at)));
    if (*at == kDottedCapitalI) lower += u'\u0307';
  }
  return lower;
}

std::u16string normalize(Vm& vm, std::u16string_view text, bool composed, bool compatible) {
  if (!is_well_formed(text)) vm.refuse("normalize of text with a lone surrogate");
  std::u32string points = known_points(vm, text);
  // utf8proc sorts each run of combining marks in quadratic time.
  uint64_t marks = 0;
  for (char32_t point : points) vm.spend(marks = utf8proc_get_property(code(point))->combining_class ? marks + 1 : 0);

  std::string source = to_utf8(text);
  int options =
      UTF8PROC_STABLE | (composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE) | (compatible ? UTF8PROC_COMPAT : 0);
  utf8proc_uint8_t* bytes = nullptr;
  utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(source.data()),
                   static_cast<utf8proc_ssize_t>(source.size()), &bytes, utf8proc_option_t(options));
  std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  if (size < 0) vm.out_of_memory();
  return to_utf16({reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)});
}

char32_t canonical_case(char32_t point, bool is_unicode) {
  if (!is_unicode) {
    std::u32string capitals = capitals_of(point);
    return capitals.size() > 1 || (point >= 0x80 && capitals[0] < 0x80) ? point : capitals[0];
  }
  // Each of these folds to the same letters as another character, which simple folding also takes it for.
  constexpr std::u32string_view kTwins = U"\u1FD3\u0390\u1FE3\u03B0\uFB05\uFB06";
  if (size_t at = kTwins.find(point); at != std::u32string_view::npos) return kTwins[at | 1];
  std::u32string folded = case_folded(point);
  return folded.size() == 1 ? folded[0] : point == kDottedCapitalI ? point : utf8proc_tolower(code(point));
}

}  // namespace tickorder::js
