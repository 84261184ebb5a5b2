// A libFuzzer target for what reads answers and claims. The snippets that run are fixed, so the time goes there.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "cli/annotate/comments.h"
#include "cli/check/answer_matcher.h"
#include "cli/check/claim_text.h"
#include "cli/check/judge.h"
#include "cli/check/rank.h"
#include "cli/check/wording.h"
#include "cli/cli.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// It prints each kind of line that is matched in a way of its own.
constexpr std::string_view kSnippet = R"(console.log('start', 1); //
console.log([1, 'a', , { f() {} }]); //
console.error(new Error('no')); //
setTimeout(() => console.log('timeout', Math.random()), 0); //
setImmediate(() => console.log('a, b')); //
)";

void check(const std::string& input, std::vector<std::string> arguments) {
  Io io;
  io.input = input;
  arguments.insert(arguments.begin(), {"check", "--runtime", "node"});
  execute(arguments, io);
}

/// The snippet, with a line of `text` in each of its comments, and the rest in comments below it.
std::string commented(std::string_view text) {
  std::vector<std::string_view> code = split_lines(kSnippet);
  std::vector<std::string_view> lines = split_lines(text);
  lines.resize(std::max(lines.size(), code.size()));
  code.resize(lines.size(), "//");
  std::string source;
  for (size_t i = 0; i < lines.size(); ++i) source.append(code[i]).append(lines[i]) += '\n';
  return source;
}

/// Finds the claims of `text` as a document and as a source, and runs neither.
void read_claims(const std::string& text) {
  Io io;
  io.input = text;
  std::vector<Claim> claims;
  for (const FenceClaims& fence : claims_in_fences(load_document(std::string(kStandardInput), io))) {
    claims.insert(claims.end(), fence.claims.begin(), fence.claims.end());
  }
  for (loop::Language language : {loop::Language::JavaScript, loop::Language::Html}) {
    Source source("", without_annotations(text, language));
    CommentClaims found = claims_in_comments(source, lay_out(source.text(), language));
    claims.insert(claims.end(), found.claims.begin(), found.claims.end());
    for (const LineComment& comment : found.beside_calls) seems_meant(comment, text);
  }
  for (const Claim& claim : claims) {
    seems_meant(claim, text);
    as_written(runs_of(claim));
  }
}

/// Whatever is printed is a right answer to itself.
void match_with_itself(const std::string& text) {
  std::vector<loop::Line> lines;
  for (std::string_view line : split(text, '\n')) lines.push_back({std::string(line) + "\n"});
  if (!AnswerMatcher(text + "\n", AnswerMatcher::Strictness::Exact).accepts(lines)) std::abort();
  AnswerMatcher(text, AnswerMatcher::Strictness::Typed).parting_from(lines);
  for (const loop::Line& line : lines) {
    rank_in(line.content());
    repetition_in(line.content());
    shortenings(line.content());
  }
}

void try_text(const std::string& text) {
  try {
    require_utf8(text, "");
    read_claims(text);
  } catch (const Diagnostic&) {
    return;
  }
  match_with_itself(text);
  const std::string snippet(kSnippet);
  // A whole command costs as much as a hundred readings, so most inputs get none.
  switch (text.size() % 32) {
    case 0: return check(text, {"-e", snippet, "--answer-file", "-"});
    case 1: return check(text, {"-e", snippet, "--answer-file", "-", "--exact", "--format", "json"});
    case 2: return check(commented(text), {"-"});
    case 3: return check("```js\n" + snippet + "```\n```output\n" + text, {"-", "--block", "1"});
    default: return;
  }
}

}  // namespace
}  // namespace tickorder::cli

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  tickorder::cli::try_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
