#include <fmt/core.h>

#include "analyzer/syntax/literals.h"
#include "analyzer/syntax/lowering.h"

namespace tickorder::analyzer {
namespace {

bool has_lone_surrogate(Text text) {
  bool expects_low = false;
  for (char16_t unit : text) {
    if (((unit & 0xFC00) == 0xDC00) != expects_low) return true;
    expects_low = (unit & 0xFC00) == 0xD800;
  }
  return expects_low;
}

}  // namespace

void Lowering::require_module_item(const Syntax& syntax, Place place) {
  const Token& keyword = m_tokens[syntax.first];
  if (m_goal != Goal::Module && keyword.is("import"_t))
    fail(keyword.span, "Cannot use import statement outside a module");
  if (m_goal != Goal::Module || place != Place::ModuleItem) unexpected(syntax.first);
  note(Feature::ModuleSyntax, keyword.span);
}

Text Lowering::module_name(const Syntax& syntax) {
  if (!syntax.is("string"_r)) return word(syntax.first);
  note(Feature::StringExportName, span(syntax));
  Text name = string(syntax)->value;
  if (has_lone_surrogate(name)) fail(syntax, "Invalid module export name: contains unpaired surrogate");
  return name;
}

ImportedName* Lowering::imported_name(const Syntax& syntax, Text name, const Syntax* local) {
  auto* result = m_tree.arena.make<ImportedName>();
  *result = {span(syntax), name, syntax.is("namespace_import"_r),
             local ? bound_name(*local, {BindingKind::Import}) : nullptr};
  return result;
}

Import* Lowering::make_import(const Syntax& syntax, const Syntax& specifier, const std::vector<ImportedName*>& names) {
  auto* node = make<Import>(syntax);
  node->specifier = string(specifier);
  node->names = list(names);
  m_tree.imports.push_back(node);
  return node;
}

Node* Lowering::import_statement(const Syntax& syntax) {
  if (syntax.last_child().is("import_attribute"_r)) refuse(syntax.last_child(), "import attributes");
  std::vector<ImportedName*> names;
  for (const Syntax& part : syntax.child()) {
    if (part.is("identifier"_r)) {
      names.push_back(imported_name(part, u"default", &part));
    } else if (part.is("namespace_import"_r)) {
      names.push_back(imported_name(part, {}, &part.child()));
    } else {
      reject_stray_commas(part);
      for (const Syntax& item : part)
        names.push_back(imported_name(item, module_name(item.child()), &item.last_child()));
    }
  }
  return make_import(syntax, syntax.last_child(), names);
}

void Lowering::add_export(Text name, Span span) {
  if (!m_exports.insert(name).second) fail(span, fmt::format("Duplicate export of '{}'", to_utf8(name)));
}

Node* Lowering::export_statement(const Syntax& syntax) {
  const Token& second = m_tokens[syntax.first + 1];
  const Syntax& content = syntax.child();
  if (second.is("{"_t)) return export_list(syntax);
  if (second.is("*"_t)) {
    if (content.is("namespace_export"_r)) add_export(module_name(content.child()), span(content.child()));
    return make_import(syntax, syntax.last_child(), {});
  }
  if (!second.is("default"_t)) {
    m_context.in_export = true;
    Node* declaration = statement(content, Place::List);
    m_context.in_export = false;
    return declaration;
  }
  add_export(u"default", second.span);
  if (content.is("variable_declaration"_r, "lexical_declaration"_r)) unexpected(content.first);
  if (content.is("function_declaration"_r, "generator_function_declaration"_r, "class_declaration"_r)) {
    return statement(content, Place::List);
  }
  if (starts_with_definition(content) && !content.is("function_expression"_r, "generator_function"_r, "class"_r)) {
    refuse(content, "a default export that goes on after a function or a class");
  }
  auto* node = make<ExpressionStatement>(syntax);
  node->expression = expression(content);
  if (node->expression->is<Class>() && node->expression->as<Class>().name.empty()) {
    node->expression->as<Class>().name = u"default";
  }
  return node;
}

Node* Lowering::export_list(const Syntax& syntax) {
  const Syntax* specifier = syntax.optional_child(1);
  reject_stray_commas(syntax.child());
  std::vector<ImportedName*> names;
  for (const Syntax& item : syntax.child()) {
    add_export(module_name(item.last_child()), span(item.last_child()));
    if (specifier) {
      names.push_back(imported_name(item, module_name(item.child()), nullptr));
    } else {
      reference(item.child(), ScopeBuilder::Use::Export);
    }
  }
  if (specifier) return make_import(syntax, *specifier, names);
  return make<Empty>(syntax);
}

}  // namespace tickorder::analyzer
