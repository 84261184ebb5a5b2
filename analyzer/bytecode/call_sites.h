#pragma once

#include <vector>

#include "analyzer/program.h"
#include "analyzer/syntax/ast.h"

namespace tickorder::analyzer {

/// Adds the call to `sites` if its callee is spelled like one that prints or schedules.
void note_call_site(const Node& callee, Site site, std::vector<CallSite>& sites);

}  // namespace tickorder::analyzer
