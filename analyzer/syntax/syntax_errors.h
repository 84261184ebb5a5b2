#pragma once

#include <cstdint>

#include "analyzer/diagnostic.h"
#include "analyzer/syntax/ast.h"
#include "analyzer/syntax/outline.h"
#include "analyzer/syntax/token.h"

namespace tickorder::analyzer {

/// V8's words for a token that cannot stand where it does.
Diagnostic unexpected_token(const Tokens& tokens, uint32_t index);

/// Why the grammar stopped at a token: a syntax error, or a refusal where valid code is known to stop it too.
Diagnostic diagnose_offending_token(const Tokens& tokens, uint32_t index, Language language);

Diagnostic redeclaration(Text name, Site site);
Diagnostic misplaced_await(Site site);
Diagnostic ambiguous_slash(Site site);
Diagnostic too_long_to_reread(Site site);
/// V8 lets `f() = 1` through, and throws when it runs.
Diagnostic assignment_to_call(Site site);

}  // namespace tickorder::analyzer
