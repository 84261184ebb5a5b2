#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>

#include "analyzer/analyzer.h"
#include "model/js/tests/bare_host.h"

namespace tickorder::js {

/// The expression as text, the error that it throws, or the refusal.
inline std::string evaluate(const std::string& expression, Runtime runtime = kNewestNode,
                            const Limits& limits = {.steps = 40'000'000}) {
  Source source("test.js", fmt::format("try {{ print({}) }} catch (error) {{ print(error) }}", expression));
  auto program = analyzer::analyze(source, {.goal = analyzer::Goal::Script});
  BareHost host(runtime, limits);
  try {
    bool threw = host.vm().evaluate(*program).threw();
    REQUIRE_FALSE(threw);
  } catch (const Diagnostic& diagnostic) {
    return (diagnostic.kind == Diagnostic::Kind::Limit ? "limit: " : "refused: ") + diagnostic.message;
  }
  return host.output().substr(0, host.output().size() - 1);
}

}  // namespace tickorder::js
