#include "cli/check/auditor.h"
#include "cli/check/gradebook.h"
#include "cli/commands/commands.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

Status check_answer(const Options& options, Io& io, const std::string& answer) {
  Gradebook book(options, io);
  return for_each_snippet(options, io, [&](const Input& input) {
    Auditor auditor(options, input);
    return book.add_answer(input, auditor.grade_answer(answer));
  });
}

Status check_answers(const Options& options, Io& io, const std::string& path) {
  std::string text = read_text(path, io).text;
  if (trim(text).empty()) throw Diagnostic{Diagnostic::Kind::Usage, display_name(path) + " holds no answer"};
  Gradebook book(options, io);
  auto check_each = [&](const Input& input) {
    Auditor auditor(options, input);
    Status status = Status::Answered;
    uint32_t number = 0;
    for (std::string_view answer : split_lines(text)) {
      ++number;
      if (trim(answer).empty()) continue;
      Grade grade = auditor.grade_answer(std::string(answer) + "\n");
      grade.line = number;
      status = combine(status, book.add_entry(input, grade, display_name(path)));
    }
    return status;
  };
  Status status = Status::Answered;
  book.batch([&] { status = for_each_snippet(options, io, check_each); });
  return status;
}

Status check_claims(const Options& options, Io& io) {
  Gradebook book(options, io);
  Inputs inputs(options, io);
  auto check_document = [&](const Document& document) {
    std::vector<FenceClaims> fences = claims_in_fences(document);
    return inputs.for_each_snippet(document, [&](const Input& input) {
      const FenceClaims& own = fences[input.number - 1];
      if (own.is_output) return Status::Answered;
      Auditor auditor(options, input);
      return book.add_entry(input, auditor.grade_claims(own.claims, inputs), document.name);
    });
  };
  Status status = Status::Answered;
  book.batch([&] { status = inputs.for_each_document(check_document); });
  if (status != Status::Answered || book.count(Result::Right) > 0) return status;
  throw Diagnostic{Diagnostic::Kind::Usage,
                   "no output is claimed, so there is nothing to check",
                   {},
                   "give one with --answer, or end the snippet with a comment: // Output: ..."};
}

}  // namespace

Status check_command(const Options& options, Io& io) {
  const CheckOptions& check = options.check;
  if (check.answer) {
    require_utf8(*check.answer, "the answer");
    return check_answer(options, io, *check.answer);
  }
  if (check.answer_file) return check_answer(options, io, read_text(*check.answer_file, io).text);
  return check.answers_file ? check_answers(options, io, *check.answers_file) : check_claims(options, io);
}

}  // namespace tickorder::cli
