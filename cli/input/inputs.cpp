#include "cli/input/inputs.h"

#include "cli/input/helpers.h"
#include "cli/input/package.h"
#include "cli/io/diagnostics.h"

namespace tickorder::cli {
namespace {

/// A Diagnostic points into its snippet, so it has to be reported while that is alive.
template <typename Work>
Status reporting(Io& io, const Work& work) {
  try {
    return work();
  } catch (const Diagnostic& diagnostic) {
    return report(io.err, diagnostic);
  }
}

Source source_of(const Document& document, const Block& block) {
  if (!document.is_markdown) return {document.name, document.file.text};
  const Element& code = document.elements[block.element];
  return {document.name, code.text, {code.line, code.indent + 1}, code.indent};
}

void require_known(const Directives& directives, const Document& document) {
  if (directives.unknown.empty()) return;
  throw Diagnostic{
      Diagnostic::Kind::Usage,
      fmt::format("{}:{}: unknown directive '{}'", document.name, directives.unknown_line, directives.unknown),
      {},
      "the directives are skip, expect, continues, runtime=R, module=M and click=SELECTOR"};
}

void require_block(const Document& document, size_t number) {
  if (number <= document.blocks.size()) return;
  throw Diagnostic{Diagnostic::Kind::Usage, fmt::format("there is no block {} in {}, which has {}", number,
                                                        document.name, document.blocks.size())};
}

}  // namespace

Inputs::Inputs(const Options& options, Io& io) : m_options(options), m_io(io) {
  if (const auto& path = options.prelude) {
    m_prelude = std::make_shared<const Source>(display_name(*path), read_text(*path, io).text);
  }
}

Status Inputs::for_each_document(const DocumentVisitor& visit) {
  if (m_options.code) return reporting(m_io, [&] { return visit(document_of_code(*m_options.code)); });
  Status status = Status::Answered;
  for (const std::string& path : m_options.files) {
    status = combine(status, reporting(m_io, [&] { return visit(load_document(path, m_io)); }));
  }
  return status;
}

Status Inputs::for_each_snippet(const Document& document, const SnippetVisitor& visit) {
  std::vector<size_t> chosen;
  if (m_options.block) require_block(document, *m_options.block);
  for (size_t i = 0; i < document.blocks.size(); ++i) {
    if (m_options.block ? *m_options.block == i + 1 : !document.blocks[i].directives.skip) chosen.push_back(i);
  }
  bool are_several = chosen.size() > 1 || m_options.files.size() > 1;
  Status status = Status::Answered;
  for (size_t index : chosen) {
    if (m_io.err.wants_progress()) {
      m_io.err.show_progress(fmt::format("{} snippets done; now {} of {} in {}", m_visited, index + 1,
                                         document.blocks.size(), document.name));
    }
    status = combine(status, visit_block(document, index, are_several, visit));
  }
  return status;
}

Status Inputs::visit_block(const Document& document, size_t index, bool is_one_of_several,
                           const SnippetVisitor& visit) {
  const Block& block = document.blocks[index];
  loop::Snippet snippet(source_of(document, block), block.language);
  return reporting(m_io, [&] {
    explore::Options model = prepare(snippet, document, index);
    return visit({document, block, snippet, model, index + 1, is_one_of_several, m_visited++ == 0});
  });
}

void Inputs::peek(const Document& document, size_t index, const std::function<void(const Input&)>& visit) {
  const Block& block = document.blocks[index];
  loop::Snippet snippet(source_of(document, block), block.language);
  visit({document, block, snippet, prepare(snippet, document, index), index + 1});
}

explore::Options Inputs::prepare(loop::Snippet& snippet, const Document& document, size_t index) {
  const Block& block = document.blocks[index];
  require_known(block.directives, document);
  explore::Options model = m_options.model;
  if (block.directives.runtime) model.runtime = block.directives.runtime;
  if (block.directives.module) model.module = block.directives.module;

  snippet.module = block.module;
  snippet.surroundings = m_options.surroundings;
  if (!block.directives.clicks.empty()) snippet.surroundings.clicks = block.directives.clicks;
  snippet.surroundings.prelude =
      block.directives.continues ? shared_helpers(document, index, m_prelude.get()) : m_prelude;
  // A block in Markdown has no file of its own, and the package of the documentation says nothing about it.
  if (!document.is_markdown) snippet.path = document.path;
  if (!snippet.module && !model.module && block.language != loop::Language::Html) {
    snippet.module = package_type(snippet.path, m_io);
  }
  return model;
}

Status for_each_snippet(const Options& options, Io& io, const SnippetVisitor& visit) {
  Inputs inputs(options, io);
  return inputs.for_each_document([&](const Document& document) {
    if (document.blocks.empty()) {
      throw Diagnostic{
          Diagnostic::Kind::Usage, document.name + " has no block of JavaScript", {}, "begin each with ```js"};
    }
    return inputs.for_each_snippet(document, visit);
  });
}

}  // namespace tickorder::cli
