#include "model/js/builtins/regexp_matcher.h"

#define PCRE2_CODE_UNIT_WIDTH 16
#include <fmt/core.h>
#include <pcre2.h>

#include <string>
#include <unordered_map>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/sizes.h"

namespace tickorder::js {
namespace {

constexpr size_t kMostCachedPatterns = 256;
constexpr uint64_t kMostMatchSteps = 100'000'000;
constexpr uint32_t kMostMatchKibibytes = 64 * 1024;
constexpr uint64_t kStepsPerPatternUnit = 200;

/// PCRE2's own limit starts again at each position of the subject, so the work is counted in callouts.
struct Meter {
  uint64_t steps = 0;
  size_t position = 0;

  static int tick(pcre2_callout_block* block, void* data) {
    Meter& meter = *static_cast<Meter*>(data);
    size_t now = block->current_position;
    meter.steps += 4 + (now > meter.position ? now - meter.position : 0) / 2;
    meter.position = now;
    return meter.steps > kMostMatchSteps ? PCRE2_ERROR_MATCHLIMIT : 0;
  }
};

PCRE2_SPTR units(std::u16string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.empty() ? u"" : text.data()); }

bool contains_property(Vm& vm, std::u16string_view text, std::u16string_view property) {
  std::u16string source = u"\\p{" + std::u16string(property) + u"}";
  return !RegExpMatcher::find(vm, source, u"u")->match(vm, text, 0, false).empty();
}

}  // namespace

void refuse_pattern(Vm& vm, std::string_view construct) {
  vm.refuse(fmt::format("a regular expression with {}", construct));
}

std::shared_ptr<const RegExpMatcher> RegExpMatcher::find(Vm& vm, std::u16string_view source,
                                                         std::u16string_view flags) {
  static std::unordered_map<std::u16string, std::shared_ptr<const RegExpMatcher>> cache;
  vm.spend(source.size());
  std::u16string key = std::u16string(flags).append(u"/").append(source);
  if (auto found = cache.find(key); found != cache.end()) return found->second;
  vm.spend(source.size() * kStepsPerPatternUnit);
  if (cache.size() == kMostCachedPatterns) cache.clear();
  return cache[key] = std::make_shared<RegExpMatcher>(translate_pattern(source, flags));
}

pcre2_code* RegExpMatcher::code(Vm& vm) const {
  if (m_code) return m_code.get();
  std::u16string pattern = to_utf16(m_translation.pcre);
  uint32_t options = PCRE2_MATCH_UNSET_BACKREF | PCRE2_AUTO_CALLOUT | (m_translation.is_unicode ? PCRE2_UTF : 0);
  int error = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* compiled = pcre2_compile(units(pattern), pattern.size(), options, &error, &offset, nullptr);
  if (!compiled) {
    refuse_pattern(vm, error == PCRE2_ERROR_LOOKBEHIND_NOT_FIXED_LENGTH
                           ? "a lookbehind of varying length"
                           : "more parts or repetitions than PCRE2 can compile");
  }
  m_code.reset(compiled, pcre2_code_free);
  return compiled;
}

void RegExpMatcher::check_subject(Vm& vm, std::u16string_view subject) const {
  if (!m_translation.is_unicode && !m_translation.has_caseless_backreference) return;
  spend_on_scan(vm, subject.size());
  if (is_ascii(subject)) return;
  if (m_translation.has_caseless_backreference)
    refuse_pattern(vm, "a backreference and the i flag, on text that is not ASCII");
  if (!is_well_formed(subject)) refuse_pattern(vm, "the u flag, on text with a lone surrogate");
  if (m_translation.uses_properties && contains_property(vm, subject, u"Cn")) {
    refuse_pattern(vm, "\\p, on a character newer than PCRE2's tables");
  }
}

std::vector<Capture> RegExpMatcher::match(Vm& vm, std::u16string_view subject, size_t from, bool is_sticky) const {
  pcre2_code* compiled = code(vm);
  // No JavaScript runs during a match, so all matches can share PCRE2's working memory.
  static pcre2_match_context* context = pcre2_match_context_create(nullptr);
  static pcre2_match_data* data = nullptr;
  size_t capture_count = m_translation.group_names.size() + 1;
  if (!data || pcre2_get_ovector_count(data) < capture_count) {
    pcre2_match_data_free(std::exchange(data, pcre2_match_data_create(capture_count, nullptr)));
  }
  if (!data || !context) vm.out_of_memory();
  Meter meter{.position = from};
  pcre2_set_callout(context, Meter::tick, &meter);
  pcre2_set_match_limit(context, UINT32_MAX);
  pcre2_set_heap_limit(context, kMostMatchKibibytes);
  uint32_t options = PCRE2_NO_UTF_CHECK | (is_sticky ? PCRE2_ANCHORED : 0);
  int count = pcre2_match(compiled, units(subject), subject.size(), from, options, data, context);
  if (count < PCRE2_ERROR_NOMATCH) reach_limit(vm, "a regular expression that backtracks too much");
  vm.spend(16 + meter.steps + (count < 0 && !is_sticky ? (subject.size() - from) / 4 : 0));
  if (count < 0) return {};

  std::vector<Capture> captures(capture_count);
  const PCRE2_SIZE* offsets = pcre2_get_ovector_pointer(data);
  for (size_t i = 0; i < static_cast<size_t>(count); ++i) captures[i] = {offsets[2 * i], offsets[2 * i + 1]};
  return captures;
}

bool has_unicode_property(Vm& vm, char32_t point, std::u16string_view property) {
  std::u16string text;
  append_code_point(text, point);
  return !is_surrogate(point) && contains_property(vm, text, property);
}

}  // namespace tickorder::js
