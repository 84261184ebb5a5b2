#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/parse.h"
#include "analyzer/tests/syntax_support.h"

namespace tickorder::analyzer {
namespace {

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

/// The message of the limit that `code` meets, or nothing if it is read.
std::string limit_met(const std::string& code) {
  Source source("test.js", code);
  try {
    parse(source, {});
    return "";
  } catch (const Diagnostic& error) {
    CHECK(error.kind == Diagnostic::Kind::Limit);
    return error.message;
  }
}

}  // namespace

TEST_CASE("the size of a source is limited") {
  CHECK(limit_met(std::string(kMaxSourceBytes, ' ')).empty());
  CHECK(limit_met(std::string(kMaxSourceBytes + 1, ' ')) == "the source is larger than 4 MiB");
  CHECK(limit_met(std::string(kMaxTokens + 1, ';')) == "the source has more than 1000000 tokens");
}

TEST_CASE("brackets are limited") {
  CHECK(limit_met(repeat("f(() => {", kMaxBrackets / 2) + repeat("})", kMaxBrackets / 2)).empty());
  CHECK(limit_met(repeat("[", kMaxBrackets + 1) + repeat("]", kMaxBrackets + 1)) ==
        "brackets are nested more than 500 deep");
}

TEST_CASE("chains without brackets are limited") {
  const char* too_deep = "the code is nested or chained more than 2500 levels deep";
  CHECK(limit_met("1" + repeat("+1", kMaxNesting - 3)).empty());
  CHECK(limit_met("1" + repeat("+1", kMaxNesting - 2)) == too_deep);
  CHECK(limit_met("p" + repeat(".then(f)", 1000)).empty());
  CHECK(limit_met("p" + repeat(".then(f)", 10000)) == too_deep);
  CHECK(limit_met(repeat("a =>", 10000) + "1") == too_deep);
  CHECK(limit_met(repeat("if (a); else ", 10000) + ";") == too_deep);
}

TEST_CASE("repairs are limited") {
  CHECK(limit_met(repeat("var a\n(f)()\n", 20)).empty());
  CHECK(limit_met(repeat("var a\n(f)()\n", 5000)) ==
        "the source is too long to search for a syntax error or a missing semicolon");
}

}  // namespace tickorder::analyzer
