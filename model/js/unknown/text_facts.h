#pragma once

#include <string>
#include <vector>

#include "model/js/unknown/cells.h"

namespace tickorder::js {

/// The outcomes of the tests of one text, such as a file's contents.
class TextFacts final : public Cell {
 public:
  struct Fact {
    TextTest test;
    std::string wanted;
    bool outcome;

    bool is_true_of(std::string_view text) const;
  };

  explicit TextFacts(std::string calls) : calls(std::move(calls)) {}

  /// Whether some text agrees with every fact, and with this one too.
  bool allows(const Fact& fact) const;
  void add(Fact fact) { m_facts.push_back(std::move(fact)); }
  size_t size() const { return m_facts.size(); }

  void trace(Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  /// The facts are about the text after these calls, as UnknownText::calls spells them.
  const std::string calls;

 private:
  std::vector<Fact> m_facts;
};

}  // namespace tickorder::js
