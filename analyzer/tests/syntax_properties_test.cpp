#include <doctest/doctest.h>

#include <iterator>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "analyzer/syntax/token.h"
#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {
namespace {

/// Writes valid programs, with a space between tokens and `^` where a type annotation may stand.
class Generator {
 public:
  explicit Generator(unsigned seed) : m_random(seed) {}

  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[m_random() % choices.size()];
  }

  /// In a form, E stands for an expression and S for a statement.
  std::string expand(std::string_view form, int depth) {
    std::string result;
    for (char c : form) result += c == 'E' ? expression(depth) : c == 'S' ? statement(depth) : std::string(1, c);
    return result;
  }

 private:
  std::string expression(int depth) {
    if (depth == 0) return pick({"a", "1", "'s'", "/r/", "`t`", "this"});
    return expand(pick({"f ( E , E )", "( E + E * E )", "( E ? E : E )", "[ E , ... E ]", "( { k : E } )", "( E ) . p",
                        "( ( x ^ ) ^ => E )", "( async function ( ) ^ { await E ; S } )", "new f ( E )", "`${ E }`"}),
                  depth - 1);
  }

  std::string statement(int depth) {
    if (depth == 0) return "a ++ ;";
    return expand(pick({"a = E ;", "{ let b ^ = E ; S }", "if ( E ) { S } else S", "for ( const c of E ) S",
                        "{ l : E ; }", "try { S } catch { S }", "{ class C { p ^ = E ; m ( ) ^ { return E ; } } }"}),
                  depth - 1);
  }

  std::mt19937 m_random;
};

template <typename Replacement>
std::string replace(std::string_view text, char mark, Replacement replacement) {
  std::string result;
  for (char c : text) result += c == mark ? std::string(replacement()) : std::string(1, c);
  return result;
}

std::string without_types(std::string_view text) {
  return replace(text, '^', [] { return ""; });
}

constexpr unsigned kRounds = 200;

}  // namespace

TEST_CASE("blanks and comments between tokens do not change the tree") {
  for (unsigned seed = 0; seed < kRounds; ++seed) {
    Generator generator(seed);
    std::string plain = without_types(generator.expand("S S", 3));
    std::string spaced = replace(plain, ' ', [&] {
      return generator.pick({" ", "\t", "\u00A0", "\uFEFF", " /* ' */"});
    });
    spaced = replace(spaced, ';', [&] { return generator.pick({";", ";\r", ";\r\n", ";\u2028", "; // `\n"}); });
    CAPTURE(spaced);
    REQUIRE_FALSE(outcome(plain).starts_with("error"));
    CHECK(outcome(spaced) == outcome(plain));
  }
}

TEST_CASE("a line end does what a semicolon does, before a statement that starts with a word or a brace") {
  for (unsigned seed = 0; seed < kRounds; ++seed) {
    std::string plain = without_types(Generator(seed).expand("S S S", 3));
    CAPTURE(plain);
    CHECK(outcome(replace(plain, ';', [] { return "\n"; })) == outcome(plain));
  }
}

TEST_CASE("type annotations do not change the tree") {
  for (unsigned seed = 0; seed < kRounds; ++seed) {
    Generator generator(seed);
    std::string program = generator.expand("S S", 3);
    std::string typed = replace(program, '^', [&] {
      return generator.pick({"", ": T", ": A<B<C>>", ": {a?: 1}", ": A | B[]"});
    });
    CAPTURE(typed);
    CHECK(outcome(typed, kTypeScript) == outcome(without_types(program)));
  }
}

TEST_CASE("any run of tokens and stray bytes is read or diagnosed, and the same way twice") {
  std::vector<std::string_view> pieces(std::begin(kTokenSpellings) + kFirstPunctuator, std::end(kTokenSpellings));
  pieces.insert(pieces.end(), {"a", "a", "1", "'", "`", "${", "\\", "#", "\n", "\n", "\xE2", "é", {"\0", 1}});
  std::mt19937 random(1);
  for (unsigned round = 0; round < 10 * kRounds; ++round) {
    std::string code;
    for (size_t count = random() % 8; count > 0; --count)
      code.append(pieces[random() % pieces.size()]).append(random() % 2, ' ');
    Options options{.typescript = round % 4 == 0};
    CAPTURE(code);
    CHECK(outcome(code, options) == outcome(code, options));
  }
}

}  // namespace tickorder::analyzer
