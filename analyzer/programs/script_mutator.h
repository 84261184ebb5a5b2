#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace tickorder::analyzer {

/// Changes a script by whole words and lines, since changing bytes seldom leaves anything that parses.
class ScriptMutator {
 public:
  /// As LLVMFuzzerCustomMutator, but for `bytewise_percent`: the share of changes that are left to libFuzzer.
  static size_t mutate(uint8_t* data, size_t size, size_t room, unsigned seed, unsigned bytewise_percent) {
    ScriptMutator mutator({data, data + size}, seed);
    if (size == 0 || mutator.below(100) < bytewise_percent) return LLVMFuzzerMutate(data, size, room);
    mutator.change();
    size = std::min(mutator.m_text.size(), room);
    std::copy_n(mutator.m_text.begin(), size, data);
    return size;
  }

 private:
  struct Piece {
    size_t begin;
    size_t size;
  };

  // clang-format off
  static constexpr auto kValues = std::to_array<std::string_view>({
      "0", "-1", "-0", "0.5", "NaN", "Infinity", "2147483647", "4294967295", "9007199254740991", "1e21", "10n", "''",
      "'\\ud800'", "'length'", "null", "undefined", "this", "globalThis", "arguments", "[]", "[,1,,]", "({})", "/(a)|b/gy",
      "Symbol()", "Symbol.iterator", "Math.random()", "(()=>{})", "(class{#a})", "(function*(){yield})()",
      "(async function*(){yield})()", "Promise.reject()", "new Proxy([],{})", "new Proxy(function(){},{})",
      "new Uint8Array(3)", "new Map([[1,2]])", "Object.create(null)", "({valueOf(){throw 1}})", "({then(f){f(1)}})",
      "Array.prototype", "Object.prototype"});
  static constexpr auto kPrefixes = std::to_array<std::string_view>({
      "await ", "yield ", "yield* ", "async ", "new ", "delete ", "typeof ", "...", "-", "++", "return ", "throw ",
      "static ", "get ", "let ", "var ", "super.", "#", "\n", "a:", "a=>", "with(this)", "while(1)", "for(a of[1,2])"});
  // clang-format on

  ScriptMutator(std::string text, unsigned seed) : m_text(std::move(text)), m_random(seed) {}

  size_t below(size_t limit) { return m_random() % limit; }

  /// A longest run of characters that `belongs` accepts.
  template <class Test>
  Piece any_run(const Test& belongs) {
    auto start = std::find_if(m_text.begin() + static_cast<ptrdiff_t>(below(m_text.size())), m_text.end(), belongs);
    auto begin = std::find_if_not(std::make_reverse_iterator(start), m_text.rend(), belongs).base();
    auto end = std::find_if_not(start, m_text.end(), belongs);
    return {static_cast<size_t>(begin - m_text.begin()), static_cast<size_t>(end - begin)};
  }
  Piece any_word() {
    return any_run([](unsigned char c) { return std::isalnum(c) != 0; });
  }
  Piece any_line() {
    return any_run([](char c) { return c != '\n'; });
  }
  std::string text_of(Piece piece) const { return m_text.substr(piece.begin, piece.size); }
  void replace(Piece piece, std::string_view text) { m_text.replace(piece.begin, piece.size, text); }

  void change() {
    Piece word = any_word();
    Piece line = any_line();
    switch (below(8)) {
      case 0: return replace(line, "");
      case 1: return replace({line.begin, 0}, text_of(any_line()) + "\n");
      case 2: return replace({word.begin, 0}, kPrefixes[below(kPrefixes.size())]);
      case 3:
      case 4: return replace(word, kValues[below(kValues.size())]);
      default: return replace(word, text_of(any_word()));
    }
  }

  std::string m_text;
  std::minstd_rand m_random;
};

}  // namespace tickorder::analyzer
