#include <algorithm>

#include "cli/annotate/remarks.h"
#include "cli/commands/commands.h"
#include "cli/input/inputs.h"
#include "cli/input/layout.h"
#include "cli/io/diagnostics.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// A document whose lines change only towards their ends, so that whatever Markdown puts before them stays.
class Revision {
 public:
  explicit Revision(std::string_view text) : m_text(text), m_lines(split_lines(text)), m_copied(text.data()) {}

  /// `revised` has as many lines as `source`. Sources come in the order of the document.
  void revise(const Source& source, std::string_view revised) {
    std::vector<std::string_view> old_lines = split_lines(source.text());
    std::vector<std::string_view> new_lines = split_lines(revised);
    new_lines.resize(old_lines.size());
    for (size_t i = 0; i < old_lines.size(); ++i) {
      if (old_lines[i] == new_lines[i]) continue;
      size_t number = source.position(0).line + i;
      size_t same = std::ranges::mismatch(old_lines[i], new_lines[i]).in1 - old_lines[i].begin();
      std::string_view line = m_lines[number - 1];
      // Markdown turns some tabs into spaces, and such an indent is not in the document to be removed.
      if (!line.ends_with(old_lines[i].substr(same))) continue;
      const char* end = line.data() + line.size();
      m_revised.append(m_copied, end - (old_lines[i].size() - same)).append(new_lines[i].substr(same));
      m_copied = end;
      m_changed.push_back(number);
    }
  }

  std::string text() const { return m_revised + std::string(m_copied, m_text.data() + m_text.size()); }
  /// Line numbers.
  const std::vector<size_t>& changed() const { return m_changed; }

 private:
  std::string_view m_text;
  std::vector<std::string_view> m_lines;
  const char* m_copied;
  std::string m_revised;
  std::vector<size_t> m_changed;
};

/// Makes `snippet`, which has its own source, stand where `original` does.
void copy_context(loop::Snippet& snippet, const loop::Snippet& original) {
  snippet.module = original.module;
  snippet.path = original.path;
  snippet.surroundings = original.surroundings;
}

Source rewritten(const Source& source, std::string text) {
  Position origin = source.position(0);
  return {source.name(), std::move(text), origin, origin.column - 1};
}

/// Only a snippet that reads its own source can tell that it has comments.
bool may_see_comments(std::string_view code, const loop::Outcome& outcome) {
  constexpr std::string_view kSigns[] = {"toString", "String(", "readFile", "ReadStream", "open"};
  std::string printed = outcome.text(loop::Stream::Stdout);
  return std::ranges::any_of(kSigns, [&](std::string_view sign) { return code.find(sign) != code.npos; }) ||
         printed.find("console.") != std::string::npos;
}

bool prints_the_same(const Input& input, const std::string& annotated, const explore::Answer& answer) {
  const loop::Outcome& outcome = answer.orders.front().outcome;
  if (!may_see_comments(input.snippet.source.text(), outcome)) return true;
  loop::Snippet snippet(rewritten(input.snippet.source, annotated), input.snippet.language);
  copy_context(snippet, input.snippet);
  explore::Answer after = explore::Oracle(snippet, input.model).explore();
  return after.orders.front().outcome.text(loop::Stream::Stdout) == outcome.text(loop::Stream::Stdout);
}

Status annotate_snippet(const Input& input, Revision& revision, Io& io) {
  const Source& source = input.snippet.source;
  loop::Language language = input.snippet.language;
  loop::Snippet plain(rewritten(source, without_annotations(source.text(), language)), language);
  copy_context(plain, input.snippet);
  const std::string& code = plain.source.text();
  // A tutorial's fragments need not even parse.
  if (input.document.is_markdown && !plain.surroundings.prelude &&
      find_printing_call(lay_out(code, language).code) == std::string::npos) {
    revision.revise(source, code);
    return Status::Answered;
  }
  try {
    explore::Oracle oracle(plain, input.model);
    explore::Answer answer = oracle.explore();
    if (answer.refusal) return report(io.err, *answer.refusal);
    std::string annotated = with_annotations(code, language, remarks_on(oracle, answer));
    if (!prints_the_same(input, annotated, answer)) {
      return report(io.err,
                    {Diagnostic::Kind::Unmodelled, "comments in a snippet that prints its own source", {&source}});
    }
    revision.revise(source, annotated);
    return Status::Answered;
  } catch (const Diagnostic& diagnostic) {
    return report(io.err, diagnostic);
  }
}

Status deliver(const Options& options, Io& io, const Document& document, const Revision& revision) {
  if (options.check_comments) {
    for (size_t line : revision.changed()) {
      io.out.print("{}:{}: the comment is {}\n", escape_controls(document.name), line,
                   io.out.paint(Style::Red, "stale"));
    }
    return revision.changed().empty() ? Status::Answered : Status::Wrong;
  }
  std::string bytes = std::string(document.file.has_byte_order_mark ? kByteOrderMark : "") + revision.text();
  if (options.write) {
    if (!revision.changed().empty()) replace_file(document.name, bytes);
  } else if (io.out.is_terminal) {
    for (std::string_view line : split_lines(bytes)) io.out.print("{}\n", escape_code(line));
  } else {
    io.out.write(bytes);
  }
  return Status::Answered;
}

}  // namespace

Status annotate_command(const Options& options, Io& io) {
  if (options.write && (options.code || std::ranges::count(options.files, kStandardInput) > 0)) {
    throw Diagnostic{Diagnostic::Kind::Usage, "--write needs a file", {}, "without it, the result is printed"};
  }
  Inputs inputs(options, io);
  return inputs.for_each_document([&](const Document& document) {
    Revision revision(document.file.text);
    Status status =
        inputs.for_each_snippet(document, [&](const Input& input) { return annotate_snippet(input, revision, io); });
    return combine(status, deliver(options, io, document, revision));
  });
}

}  // namespace tickorder::cli
