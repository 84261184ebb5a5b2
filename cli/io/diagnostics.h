#pragma once

#include <string>

#include "analyzer/diagnostic.h"
#include "cli/io/writer.h"
#include "cli/status.h"

namespace tickorder::cli {

/// "question.js:3:14", with controls escaped.
std::string place_of(const Site& site);
/// The cause in one line, with no place: "not modelled: Intl.Collator".
std::string describe(const Diagnostic& diagnostic);
/// The line of `site` under its number, and a caret beneath it.
void print_excerpt(Writer& writer, const Site& site);

/// Prints the place and cause on one line, then the source line, a caret and the hint, and returns the status that
/// goes with it. A refusal has to be the first line of stderr, so report it before anything else is written there.
Status report(Writer& err, const Diagnostic& diagnostic);

}  // namespace tickorder::cli
