#include "model/js/symbolic_text.h"

#include <doctest/doctest.h>

#include <random>

namespace tickorder::js {
namespace {

using Kind = Hole::Kind;

bool stands_for(const std::string& text, std::string_view printed) {
  std::vector<size_t> lengths = matching_prefixes(text, printed);
  return !lengths.empty() && lengths.back() == printed.size();
}

std::string at_least(double least) { return encode({Kind::Integer, "", least}); }

TEST_CASE("a hole shows its label, or else its bound") {
  CHECK(show_holes("got " + encode({Kind::Text, "contents of a.txt"}) + "!") == "got ‹contents of a.txt›!");
  CHECK(show_holes(at_least(300)) == "‹≥300›");
  CHECK(show_holes(encode({Kind::Duration, "", 99.7})) == "‹≥99ms›");
  CHECK(show_holes(encode({.kind = Kind::Number, .most = 0.25})) == "‹≤0.25›");
}

TEST_CASE("reflowed text keeps its words, and only its white space is free") {
  std::string object =
      encode({.kind = Kind::Text, .label = "object", .reflowed = "{ id: 1, took: " + at_least(5) + " }"});
  CHECK(show_holes(object) == "‹object›");
  CHECK(stands_for(object, "{ id: 1, took: 7 }"));
  CHECK(stands_for(object, "{\n  id: 1,\n  took: 7\n}"));
  CHECK_FALSE(stands_for(object, "{ id: 2, took: 7 }"));
  CHECK_FALSE(stands_for(object, "{ id: 1, took: 4 }"));
  CHECK_FALSE(stands_for(object, "{id: 1, took: 7}"));
}

TEST_CASE("a snippet's own guillemets are plain text") {
  CHECK_FALSE(has_holes("‹random›"));
  CHECK_FALSE(stands_for("‹random›", "0.5"));
}

TEST_CASE("a label cannot end its line or its hole") {
  std::string text = encode({Kind::Line, "a\nb\xFF"});
  std::vector<TextPiece> pieces = split_holes(text);
  REQUIRE(pieces.size() == 2);
  CHECK(pieces[0].hole.value_or(Hole{}).label == "a?b?");
}

TEST_CASE("a number matches only within its range, step and form") {
  std::string hundreds = encode({Kind::Integer, "random", 0, 200, 100});
  CHECK(stands_for(hundreds, "100"));
  for (const char* wrong : {"150", "300", "0100", "-100", "100.0", "", "x"}) CHECK_FALSE(stands_for(hundreds, wrong));

  std::string fixed = encode({.kind = Kind::Number, .least = 0, .most = 1, .decimals = 2});
  CHECK(stands_for(fixed, "0.50"));
  CHECK_FALSE(stands_for(fixed, "0.5"));
  CHECK(stands_for(encode({Kind::Number, "random", 0, 1}), "1.5e-7"));
}

TEST_CASE("a duration matches in each of its units") {
  std::string duration = encode({Kind::Duration, "", 999});
  for (const char* right : {"999.2ms", "999.25 ms", "1.002s", "1:02.003 (m:ss.mmm)"})
    CHECK(stands_for(duration, right));
  for (const char* wrong : {"998ms", "0.5s", "1000"}) CHECK_FALSE(stands_for(duration, wrong));
}

TEST_CASE("text holes differ in how many lines they take") {
  CHECK(stands_for(encode({Kind::Text, "t"}), "a\nb"));
  CHECK_FALSE(stands_for(encode({Kind::Line, "l"}), "a\nb"));
  std::string error = "Error: x" + encode({Kind::Stack, "stack"});
  CHECK(stands_for(error + " {", "Error: x\n    at f (a.js:1:2)\n    at g {"));
  CHECK_FALSE(stands_for(error, "Error: x\n    at f\nnext line"));
  std::string clock = encode({.kind = Kind::Line, .label = "time", .mask = "##:##"});
  CHECK(stands_for(clock, "12:05"));
  CHECK_FALSE(stands_for(clock, "12:5x"));
}

TEST_CASE("widening keeps the shape and covers what either text stood for") {
  std::mt19937 random(1);
  auto pick = [&](unsigned below) { return static_cast<double>(random() % below); };
  for (int round = 0; round < 200; ++round) {
    std::vector<std::string> texts;
    for (int side = 0; side < 2; ++side) {
      double least = pick(50);
      double step = pick(4);
      texts.push_back("took " + encode({Kind::Integer, "", least, least + pick(20), step}) + " ms");
    }
    std::string wide = widen(texts[0], texts[1]);
    CHECK(shape_of(wide) == shape_of(texts[0]));
    std::string printed = "took " + std::to_string(random() % 70) + " ms";
    if (stands_for(texts[0], printed) || stands_for(texts[1], printed)) CHECK(stands_for(wide, printed));
  }
}

}  // namespace
}  // namespace tickorder::js
