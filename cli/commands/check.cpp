#include "cli/check/auditor.h"
#include "cli/check/gradebook.h"
#include "cli/commands/commands.h"
#include "cli/io/text.h"
#include "cli/io/work_ahead.h"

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
      if (io.err.wants_progress()) io.err.show_progress(fmt::format("now line {} of {}", number, display_name(path)));
      Grade grade = auditor.grade_answer(std::string(answer) + "\n");
      grade.line = number;
      status = combine(status, book.add_entry(book.write_entry(input, grade, display_name(path))));
    }
    return status;
  };
  Status status = Status::Answered;
  book.batch([&] { status = for_each_snippet(options, io, check_each); });
  return status;
}

Status check_claims_in(const Document& document, const Options& options, Inputs& inputs, Gradebook& book) {
  std::vector<FenceClaims> fences = claims_in_fences(document);
  auto entry_for = [&](const Input& input) {
    Auditor auditor(options, input);
    return book.write_entry(input, auditor.grade_claims(fences[input.number - 1].claims, inputs), document.name);
  };
  auto entry_for_block = [&](size_t index) {
    std::string entry;
    if (fences[index].is_output || document.blocks[index].directives.skip) return entry;
    inputs.peek(document, index, [&](const Input& input) { entry = entry_for(input); });
    return entry;
  };
  WorkAhead ahead(fences.size(), entry_for_block, options.block ? 0 : WorkAhead::workers_for(fences.size()));
  return inputs.for_each_snippet(document, [&](const Input& input) {
    if (fences[input.number - 1].is_output) return Status::Answered;
    std::optional<std::string_view> ready = ahead.take(input.number - 1);
    return ready ? book.add_entry(*ready) : book.add_entry(entry_for(input));
  });
}

Status check_claims(const Options& options, Io& io) {
  Gradebook book(options, io);
  Inputs inputs(options, io);
  auto check_document = [&](const Document& document) { return check_claims_in(document, options, inputs, book); };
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
