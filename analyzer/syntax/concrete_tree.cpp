#include "analyzer/syntax/concrete_tree.h"

#include <fmt/core.h>
#include <tree_sitter/api.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <utility>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/limits.h"
#include "analyzer/syntax/syntax_errors.h"

extern "C" const TSLanguage* tree_sitter_javascript();
extern "C" const TSLanguage* tree_sitter_typescript();

namespace tickorder::analyzer {
namespace {

using TreeHandle = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

/// One run of tree-sitter, abandoned at the first error since recovering from it is slow and of no use to us. Only the
/// parser's log tells reliably that it has met an error, and where. Logging is slow too, so a first run only samples
/// it.
class Run {
 public:
  Run(const Outline& outline, const TSLanguage* grammar) : m_outline(outline) {
    ts_parser_set_language(m_parser.get(), grammar);
  }

  /// Null if there is an error.
  TreeHandle parse() {
    TSInput input{this, &Run::read, TSInputEncodingUTF8, nullptr};
    TSParseOptions options{this, &Run::should_stop};
    TreeHandle tree(ts_parser_parse_with_options(m_parser.get(), nullptr, input, options), &ts_tree_delete);
    if (tree && ts_node_has_error(ts_tree_root_node(tree.get()))) tree.reset();
    return tree;
  }

  /// The offset that the parser had reached when its last alternative failed. Nothing if that is too far in.
  std::optional<size_t> find_error() {
    m_logs_everything = true;
    set_logging(true);
    parse();
    if (!m_failed) return std::nullopt;
    size_t line_start = 0;
    for (uint32_t row = 0; row < m_furthest.first; ++row) line_start = m_outline.text.find('\n', line_start) + 1;
    return line_start + m_furthest.second;
  }

 private:
  static constexpr uint32_t kReportsPerSample = 128;

  void set_logging(bool on) { ts_parser_set_logger(m_parser.get(), {this, on ? &Run::log : nullptr}); }

  static const char* read(void* payload, uint32_t offset, TSPoint, uint32_t* size) {
    const std::string& text = static_cast<Run*>(payload)->m_outline.text;
    size_t start = std::min<size_t>(offset, text.size());
    *size = static_cast<uint32_t>(text.size() - start);
    return text.data() + start;
  }

  /// Called every hundred steps.
  static bool should_stop(TSParseState* state) {
    Run& run = *static_cast<Run*>(state->payload);
    if (run.m_failed || state->has_error) return true;
    if (!run.m_logs_everything) run.set_logging(++run.m_reports % kReportsPerSample == 0);
    const std::vector<uint32_t>& token_at = run.m_outline.token_at;
    return run.m_logs_everything && state->current_byte_offset < token_at.size() &&
           token_at[state->current_byte_offset] > kMaxRereadTokens;
  }

  static uint32_t number_after(std::string_view label, std::string_view line) {
    line.remove_prefix(line.find(label) + label.size());
    uint32_t number = 0;
    std::from_chars(line.data(), line.data() + line.size(), number);
    return number;
  }

  static void log(void* payload, TSLogType type, const char* message) {
    Run& run = *static_cast<Run*>(payload);
    if (type != TSLogTypeParse || run.m_failed) return;
    std::string_view line = message;
    run.m_failed = line.starts_with("resume version") || line.starts_with("skip_token");
    if (line.starts_with("process version")) {
      run.m_furthest = std::max(run.m_furthest, {number_after("row:", line), number_after("col:", line)});
    }
  }

  const Outline& m_outline;
  std::unique_ptr<TSParser, decltype(&ts_parser_delete)> m_parser{ts_parser_new(), &ts_parser_delete};
  /// A row and a column.
  std::pair<uint32_t, uint32_t> m_furthest;
  uint32_t m_reports = 0;
  bool m_logs_everything = false;
  bool m_failed = false;
};

/// Copies the named nodes out of tree-sitter's tree, without recursion.
class Flattener {
 public:
  Flattener(const Tokens& tokens, const Outline& outline, const TSTree* tree)
      : m_tokens(tokens),
        m_outline(outline),
        m_grammar(ts_tree_language(tree)),
        m_rules(ts_language_symbol_count(m_grammar), kNotLookedUp),
        m_cursor(ts_tree_cursor_new(ts_tree_root_node(tree))) {}
  Flattener(const Flattener&) = delete;
  ~Flattener() { ts_tree_cursor_delete(&m_cursor); }

  std::vector<Syntax> run() {
    m_nodes.reserve(m_tokens.list.size() + 1);
    m_nodes.push_back({.rule = "statement_block"_r, .first = 0, .last = m_tokens.end_index()});
    if (ts_tree_cursor_goto_first_child(&m_cursor)) m_open.push_back(0);
    while (!m_open.empty()) {
      if (add_current_node() && ts_tree_cursor_goto_first_child(&m_cursor)) {
        m_open.push_back(static_cast<uint32_t>(m_nodes.size()) - 1);
        if (m_open.size() >= kMaxNesting) refuse_depth();
        continue;
      }
      while (!m_open.empty() && !ts_tree_cursor_goto_next_sibling(&m_cursor)) {
        ts_tree_cursor_goto_parent(&m_cursor);
        m_nodes[m_open.back()].size = static_cast<uint32_t>(m_nodes.size()) - m_open.back();
        m_open.pop_back();
      }
    }
    return std::move(m_nodes);
  }

 private:
  static constexpr Rule kNotLookedUp = UINT8_MAX;
  static constexpr Rule kUnnamed = UINT8_MAX - 1;

  Rule rule_of(TSSymbol symbol) {
    Rule& rule = m_rules[symbol];
    if (rule == kNotLookedUp) {
      bool is_named = ts_language_symbol_type(m_grammar, symbol) == TSSymbolTypeRegular;
      rule = is_named ? index_in(kRuleNames, ts_language_symbol_name(m_grammar, symbol)) : kUnnamed;
    }
    return rule;
  }

  /// Whether it may have children that matter.
  bool add_current_node() {
    TSNode node = ts_tree_cursor_current_node(&m_cursor);
    Rule rule = rule_of(ts_node_symbol(node));
    if (rule == kUnnamed) return false;
    Syntax syntax{rule, m_outline.token_at[ts_node_start_byte(node)], m_outline.token_at[ts_node_end_byte(node) - 1]};
    if (syntax.is("regex"_r, "identifier"_r) && syntax.is("regex"_r) != m_tokens[syntax.first].is("<regexp>"_t)) {
      throw ambiguous_slash(m_tokens.site(syntax.first));
    }
    ++m_nodes[m_open.back()].child_count;
    m_nodes.push_back(syntax);
    return !syntax.is("identifier"_r, "property_identifier"_r, "string"_r, "number"_r, "regex"_r);
  }

  [[noreturn]] void refuse_depth() const {
    throw Diagnostic{Diagnostic::Kind::Limit,
                     fmt::format("the code is nested or chained more than {} levels deep", kMaxNesting),
                     m_tokens.site(m_nodes.back().first), "Split the longest expression into several statements."};
  }

  const Tokens& m_tokens;
  const Outline& m_outline;
  const TSLanguage* m_grammar;
  std::vector<Rule> m_rules;
  TSTreeCursor m_cursor;
  std::vector<Syntax> m_nodes;
  /// The ancestors of the cursor's node.
  std::vector<uint32_t> m_open;
};

uint32_t first_token_from(size_t offset, const Outline& outline, const Tokens& tokens) {
  offset = outline.text.find_first_not_of(" \n", offset);
  if (offset == std::string::npos) return tokens.end_index();
  uint32_t token = outline.token_at[offset];
  bool is_inserted = outline.text[offset] == ';' && !tokens[token].is(";"_t);
  return token + is_inserted;
}

}  // namespace

ConcreteTree parse_outline(const Tokens& tokens, Language language) {
  const TSLanguage* grammar = language == Language::TypeScript ? tree_sitter_typescript() : tree_sitter_javascript();
  Outline outline = make_outline(tokens, language);
  if (TreeHandle tree = Run(outline, grammar).parse()) return {.nodes = Flattener(tokens, outline, tree.get()).run()};
  std::optional<size_t> offset = Run(outline, grammar).find_error();
  if (!offset) throw too_long_to_reread({tokens.source, {}});
  return {.offending_token = first_token_from(*offset, outline, tokens)};
}

}  // namespace tickorder::analyzer
