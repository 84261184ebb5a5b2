#include "cli/input/document.h"

#include <algorithm>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/parse.h"
#include "cli/input/layout.h"
#include "cli/io/text.h"

namespace tickorder::cli {
namespace {

/// A label of a fence or an extension of a file, if it names a language that is read.
std::optional<Block> block_for(std::string_view name) {
  Block block;
  if (is_among(name, "ts typescript mts cts")) {
    block.language = loop::Language::TypeScript;
  } else if (is_among(name, "html htm")) {
    block.language = loop::Language::Html;
  } else if (!is_among(name, "js javascript mjs cjs node nodejs es6 ecmascript")) {
    return std::nullopt;
  }
  if (is_among(name, "mjs mts")) block.module = loop::ModuleKind::Esm;
  if (is_among(name, "cjs cts")) block.module = loop::ModuleKind::CommonJs;
  return block;
}

bool parses(const std::string& text) {
  try {
    analyzer::parse(Source("", text), {});
    return true;
  } catch (const Diagnostic& diagnostic) {
    return diagnostic.is_refusal();
  }
}

std::optional<Block> block_for(const Element& code) {
  if (code.label.empty())
    return looks_like_code(code.text) && parses(code.text) ? std::optional(Block()) : std::nullopt;
  std::optional<Block> block = block_for(code.label);
  bool is_markup_alone =
      block && block->language == loop::Language::Html && ascii_lower(code.text).find("<script") == std::string::npos;
  return is_markup_alone ? std::nullopt : block;
}

/// Whether a line opens a fence of JavaScript. Such text can parse, as tagged templates, but is never a program.
bool has_fence_of_code(const std::string& text, std::string_view name) {
  if (text.find("```") == std::string::npos) return false;
  for (const Comment& comment : lay_out(text, loop::Language::JavaScript).comments) {
    std::string_view said = std::string_view(text).substr(comment.span.begin, comment.span.end - comment.span.begin);
    if (said.ends_with("*/") && said.find("```") != std::string_view::npos) return false;
  }
  return std::ranges::any_of(read_markdown(text, name),
                             [](const Element& each) { return block_for(each.label).has_value(); });
}

/// For text with no telling name, the extension that it would have.
std::string extension_by_content(const std::string& text, std::string_view name) {
  std::string_view start = trim(text);
  if (start.starts_with("```") || has_fence_of_code(text, name) ||
      (text.find("\n```") != std::string::npos && !parses(text)))
    return "md";
  bool is_page = start.starts_with('<') && ascii_lower(text).find("<script") != std::string::npos;
  return is_page ? "html" : "js";
}

void find_blocks(Document& document) {
  document.elements = read_markdown(document.file.text, document.name);
  for (size_t i = 0; i < document.elements.size(); ++i) {
    if (document.elements[i].kind != Element::Kind::Code) continue;
    Directives directives = directives_above(document.elements, i);
    std::optional<Block> block = directives.expect ? std::nullopt : block_for(document.elements[i]);
    if (!block) continue;
    block->element = i;
    block->directives = std::move(directives);
    document.blocks.push_back(std::move(*block));
  }
}

}  // namespace

bool looks_like_code(std::string_view text) {
  constexpr std::string_view kSigns[] = {"console.", "alert(", "stdout.write(", "function ",
                                         ") =>",     "=> {",   "require("};
  auto is_present = [&](std::string_view sign) { return text.find(sign) != std::string::npos; };
  return is_present("(") && std::ranges::any_of(kSigns, is_present);
}

Document load_document(const std::string& path, Io& io) {
  Document document{.name = display_name(path), .file = read_text(path, io)};
  if (path != kStandardInput) document.path = real_path(path).value_or("");
  size_t dot = path.rfind('.');
  std::string extension = dot == std::string::npos ? "" : ascii_lower(path.substr(dot + 1));
  constexpr std::string_view kMarkdown = "md markdown mdx mdown";
  if (!is_among(extension, kMarkdown) && !block_for(extension))
    extension = extension_by_content(document.file.text, document.name);
  document.is_markdown = is_among(extension, kMarkdown);
  if (document.is_markdown) {
    find_blocks(document);
  } else {
    document.blocks.push_back(*block_for(extension));
  }
  return document;
}

Document document_of_code(const std::string& code) {
  require_utf8(code, "the code after -e");
  return {.name = "<eval>", .file = {code}, .blocks = {Block()}};
}

}  // namespace tickorder::cli
