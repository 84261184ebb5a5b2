#include "model/browser/page.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "model/js/vm.h"

namespace tickorder::browser {
namespace {

using analyzer::Goal;
using Timing = PageScript::Timing;

/// These also bound the memory that compiled texts keep.
constexpr uint64_t kStepsPerText = 2000;
constexpr uint64_t kStepsPerByte = 100;

constexpr std::string_view kClassicTypes =
    "text/javascript application/javascript text/ecmascript application/ecmascript application/x-javascript";

/// The code in a `data:text/javascript,…` address.
std::optional<std::string> code_at(std::string_view address) {
  size_t comma = address.find(',');
  constexpr std::string_view kScheme = "data:";
  if (!address.starts_with(kScheme) || comma == std::string_view::npos) return std::nullopt;
  if (!is_among(address.substr(kScheme.size(), comma - kScheme.size()), kClassicTypes)) return std::nullopt;
  address = address.substr(0, address.find('#')).substr(comma + 1);
  std::string code;
  for (size_t at = 0; at < address.size(); ++at) {
    uint8_t byte = 0;
    const char* digits = address.data() + at + 1;
    if (address[at] == '%' && at + 2 < address.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      code += static_cast<char>(byte);
      at += 2;
    } else if (address[at] != '\n' && address[at] != '\t') {
      code += address[at];
    }
  }
  return code;
}

}  // namespace

Page::Page(const loop::Snippet& snippet) : m_name(snippet.source.name()) {
  watches_loading = mentions(snippet, "'load' \"load\" `load` onload readyState readystate DOMContentLoaded pageshow");
  if (snippet.language != loop::Language::Html) {
    nodes = {{{.type = NodeType::Doctype}}, {{.tag = "html"}},
             {{.tag = "head"}, 1},          {{.tag = "body"}, 1},
             {{.tag = "script"}, 2},        {{.type = NodeType::Text, .text = snippet.source.text()}, 3}};
    scripts.push_back({.end = nodes.size()});
    return;
  }
  read_markup(snippet.source);
  if (const Source* helpers = snippet.surroundings.prelude.get()) {
    prelude = m_programs.emplace_back(analyzer::analyze(*helpers, {Goal::Script})).get();
  }
  std::span tail = std::span(nodes).subspan(scripts.empty() ? nodes.size() : scripts.back().end);
  auto is_element = [](const ParsedNode& node) { return node.data.type == NodeType::Element; };
  bool has_markup =
      std::ranges::any_of(tail, [&](const ParsedNode& node) { return is_element(node) && node.span.end; });
  watches_tail = has_markup || (!tail.empty() && mentions(snippet, "MutationObserver")) ||
                 (std::ranges::any_of(tail, is_element) && mentions(snippet, "body"));
  ends_in_text = tail.size() == 1 && !is_element(tail.front()) &&
                 snippet.source.text().find('<', tail.front().span.begin) == std::string::npos;
}

void Page::read_markup(const Source& source) {
  nodes = parse_markup(source.text(), {&source});
  for (size_t index = 0; index < nodes.size(); ++index) {
    const NodeData& node = nodes[index].data;
    has_resources |= node.is("link") || (!node.is("script") && node.attribute("src"));
    if (node.is("script")) add_script(source, index);
  }
}

/// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
void Page::add_script(const Source& source, size_t index) {
  const NodeData& element = nodes[index].data;
  std::string type = element.attribute("type") ? in_lower_case(*element.attribute("type")) : "";
  bool is_module = is_among("module", type);
  bool is_classic = type.empty() || (words_of(type).size() == 1 && is_among(words_of(type).front(), kClassicTypes));
  if (!is_module && (!is_classic || element.attribute("nomodule"))) return;

  const ParsedNode* text =
      index + 1 < nodes.size() && nodes[index + 1].depth > nodes[index].depth ? &nodes[index + 1] : nullptr;
  const std::string* address = element.attribute("src");
  if (!address && !text) return;
  PageScript script{.site = {&source, nodes[index].span}, .end = index + (text ? 2 : 1)};
  if (is_module || address) {
    script.timing = element.attribute("async")                ? Timing::Async
                    : is_module || element.attribute("defer") ? Timing::Deferred
                                                              : Timing::Blocking;
  }
  std::optional<std::string> code = address ? code_at(*address) : text->data.text;
  Position origin = source.position(address ? script.site.span.begin : script.site.span.end);
  if (code) {
    script.program = &compile(std::move(*code), origin, is_module ? Goal::Module : Goal::Script);
  } else {
    script.missing_address = address->empty() ? "an empty address" : *address;
  }
  scripts.push_back(std::move(script));
}

const analyzer::Program& Page::compile(std::string text, Position origin, Goal goal) const {
  // The error outlives a page that fails to compile, and points into its source.
  try {
    return *m_programs.emplace_back(analyzer::analyze(m_sources.emplace_back(m_name, std::move(text), origin), {goal}));
  } catch (Diagnostic& diagnostic) {
    static auto& kept = *new std::deque<Source>;
    if (diagnostic.site) diagnostic.site.source = &kept.emplace_back(*diagnostic.site.source);
    throw;
  }
}

const analyzer::Program& Page::compile_text(js::Vm& vm, const std::string& text, Position origin) const {
  vm.spend(kStepsPerText + text.size() * kStepsPerByte);
  const analyzer::Program*& program = m_texts[{origin.line, text}];
  try {
    if (!program) program = &compile(text, origin, Goal::Script);
  } catch (Diagnostic& diagnostic) {
    if (diagnostic.is_refusal()) throw;
    throw Diagnostic{Diagnostic::Kind::Unmodelled,
                     fmt::format("code in a string or an attribute that has a syntax error ({})", diagnostic.message),
                     diagnostic.site};
  }
  return *program;
}

const Page& page_of(const loop::Snippet& snippet) {
  if (!snippet.page) snippet.page = std::make_shared<const Page>(snippet);
  return *static_cast<const Page*>(snippet.page.get());
}

bool mentions(const loop::Snippet& snippet, std::string_view words) {
  const Source* prelude = snippet.surroundings.prelude.get();
  return std::ranges::any_of(words_of(words), [&](std::string_view word) {
    return snippet.source.text().find(word) != std::string::npos ||
           (prelude && prelude->text().find(word) != std::string::npos);
  });
}

}  // namespace tickorder::browser
