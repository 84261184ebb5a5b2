#include "model/js/unknown/text_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace tickorder::js {
namespace {

/// No UTF-8 text holds this byte, so it stands for a character that no test mentions.
constexpr char kFiller = '\xFF';

/// By TextTest.
constexpr std::array<std::string_view, 4> kHolds = {"is", "starts with", "ends with", "includes"};
constexpr std::array<std::string_view, 4> kFails = {"is not", "does not start with", "does not end with",
                                                    "does not include"};

bool has_call(const UnknownText& text, std::string_view name) { return text.calls.find(name) != std::string::npos; }

/// Whether what was called on the text would leave `wanted` as it is. Otherwise a match may be impossible.
bool survives_calls(const UnknownText& text, TextTest test, std::string_view wanted) {
  auto is_visible = [](char c) { return c > ' ' && c <= '~'; };
  auto lacks = [&](char first, char last) {
    return std::ranges::none_of(wanted, [&](unsigned char c) { return c > '~' || (c >= first && c <= last); });
  };
  if (has_call(text, "Lower") && !lacks('A', 'Z')) return false;
  if (has_call(text, "Upper") && !lacks('a', 'z')) return false;
  if (!has_call(text, "trim") || test == TextTest::Includes || wanted.empty()) return true;
  return is_visible(wanted.front()) && is_visible(wanted.back());
}

}  // namespace

bool TextFacts::Fact::is_true_of(std::string_view text) const {
  switch (test) {
    case TextTest::Equals: return (text == wanted) == outcome;
    case TextTest::StartsWith: return text.starts_with(wanted) == outcome;
    case TextTest::EndsWith: return text.ends_with(wanted) == outcome;
    case TextTest::Includes: break;
  }
  return (text.find(wanted) != std::string_view::npos) == outcome;
}

/// Builds a text that holds only what it must. If that one breaks a fact, every text does.
bool TextFacts::allows(const Fact& fact) const {
  std::vector<Fact> facts = m_facts;
  facts.push_back(fact);
  std::optional<std::string> whole;
  std::string head;
  std::string middle(1, kFiller);
  std::string tail;
  for (const auto& [test, wanted, outcome] : facts) {
    if (!outcome) continue;
    if (test == TextTest::Equals) whole = wanted;
    if (test == TextTest::StartsWith && wanted.size() > head.size()) head = wanted;
    if (test == TextTest::EndsWith && wanted.size() > tail.size()) tail = wanted;
    if (test == TextTest::Includes) middle += wanted + kFiller;
  }
  std::string example = whole.value_or(head + middle + tail);
  return std::ranges::all_of(facts, [&](const Fact& each) { return each.is_true_of(example); });
}

void TextFacts::trace(Tracer& tracer) const {
  trace_text(tracer, calls);
  for (const Fact& fact : m_facts) {
    trace_text(tracer, fact.wanted);
    tracer.scalar(static_cast<uint64_t>(fact.test) * 2 + (fact.outcome ? 1 : 0));
  }
}

std::optional<bool> test_text(Vm& vm, UnknownText& text, TextTest test, std::string_view wanted) {
  UnknownText& source = text.source ? *text.source : text;
  if (!source.is_independent || !survives_calls(text, test, wanted)) return std::nullopt;
  if (source.facts && source.facts->calls != text.calls) return std::nullopt;
  TextFacts::Fact holds{test, std::string(wanted), true};
  TextFacts::Fact fails{test, std::string(wanted), false};

  // Earlier tests of its length are respected. Later ones are refused, unless the bounds settle them.
  if (auto* length = as_unknown<UnknownNumber>(source.length_if_asked())) {
    Interval lengths = length->range(vm);
    if (lengths.most == 0) return holds.is_true_of("");
    if (std::isfinite(lengths.most)) return std::nullopt;
    bool is_too_long = static_cast<double>(to_utf16(wanted).size()) < lengths.least;
    if (test == TextTest::Equals && is_too_long && !has_call(text, "trim")) return false;
    if (auto* draw = dynamic_cast<Draw*>(length->quantity); draw && !source.facts) {
      if (draw->tie) return std::nullopt;
      draw->tie = vm.make<Spent>("a test of the text itself");
    }
  }

  if (!source.facts) source.facts = vm.make<TextFacts>(text.calls);
  TextFacts& facts = *source.facts;
  vm.spend((facts.size() + 1) * (facts.size() + wanted.size()));
  if (!facts.allows(holds)) return false;
  if (!facts.allows(fails)) return true;
  auto clause = [&](const auto& verbs) {
    return fmt::format("{}{} {} {:?}", name_of_unknown(vm, &source), text.calls, verbs[static_cast<size_t>(test)],
                       wanted);
  };
  bool outcome = vm.host().fork({clause(kHolds), clause(kFails)});
  facts.add(outcome ? std::move(holds) : std::move(fails));
  return outcome;
}

}  // namespace tickorder::js
