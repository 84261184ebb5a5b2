// `using` and `await using`: https://tc39.es/proposal-explicit-resource-management/

#include <algorithm>
#include <utility>

#include "analyzer/bytecode/compiler.h"

namespace tickorder::analyzer {
namespace {

using Keyword = VariableDeclaration::Keyword;

bool declares(List<Node> statements, Keyword keyword) {
  return std::any_of(statements.begin(), statements.end(), [&](const Node* node) {
    return node && node->is<VariableDeclaration>() && node->as<VariableDeclaration>().keyword == keyword;
  });
}

}  // namespace

/// However `body` is left, disposes of what the `using` declarations among `declarations` have taken.
void Compiler::with_resources(List<Node> declarations, Span span, const Emit& body) {
  bool awaits = declares(declarations, Keyword::AwaitUsing);
  if (!awaits && !declares(declarations, Keyword::Using)) return body();
  Temporaries temporaries(*this);
  Register resources = allocate();
  Register outer = std::exchange(m_resources, resources);
  m_code.has_effects = true;
  emit(Op::NewResources, resources);
  with_cleanup([&] { noting_failure(resources, body); }, [&] { dispose(resources, awaits, span); }, nullptr);
  m_resources = outer;
}

/// What `body` throws waits until all is disposed of.
void Compiler::noting_failure(Register resources, const Emit& body) {
  uint32_t begin = here();
  body();
  Temporaries temporaries(*this);
  Register exception = allocate();
  Label end;
  catch_from(begin, exception, end);
  emit(Op::NoteFailure, resources, exception);
  bind(end);
}

void Compiler::dispose(Register resources, bool awaits, Span span) {
  Temporaries temporaries(*this);
  Register pending = allocate(2);
  Label top, end;
  bind(top);
  mark(span);
  emit(Op::Dispose, pending, resources);
  if (!awaits) return;
  jump_if(Op::JumpTruthy, false, end, pending + 1);
  noting_failure(resources, [&] { await(pending, pending, span); });
  jump(top);
  bind(end);
}

void Compiler::take_resource(const VariableDeclaration& node, const Node& name) {
  if (node.keyword != Keyword::Using && node.keyword != Keyword::AwaitUsing) return;
  Temporaries temporaries(*this);
  Register value = allocate();
  load_binding(*name.as<Identifier>().binding, value);
  mark(node.span);
  emit_flagged(Op::AddResource, node.keyword == Keyword::AwaitUsing, m_resources, value);
}

}  // namespace tickorder::analyzer
