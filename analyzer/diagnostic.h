#pragma once

#include <string>

#include "analyzer/source.h"

namespace tickorder {

/// Why there is no answer. Thrown as a C++ exception; a JavaScript throw is never one of these.
struct Diagnostic {
  enum class Kind {
    Usage,       ///< A bad option or an unreadable file: status 2.
    Syntax,      ///< The runtime would reject the source: status 2.
    Unmodelled,  ///< The runtime can do it and the model cannot: status 3.
    Limit,       ///< A stated limit was reached: status 3.
  };

  Kind kind;
  /// One line, with no final stop. For Unmodelled, the construct alone: "Intl.Collator", "a branch on ‹stack›".
  std::string message;
  Site site;
  /// What the user can do about it, if anything.
  std::string hint;

  bool is_refusal() const { return kind == Kind::Unmodelled || kind == Kind::Limit; }
};

}  // namespace tickorder
