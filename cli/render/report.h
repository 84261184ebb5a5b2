#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/input/inputs.h"
#include "cli/render/json_writer.h"
#include "model/explain/conditions.h"
#include "model/explain/reasons.h"

namespace tickorder::cli {

/// One order, replayed with its causes.
class Replay {
 public:
  Replay(const explore::Oracle& oracle, const explore::Answer& answer, size_t index);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  /// Into Answer::orders.
  size_t index() const { return m_index; }
  const loop::Outcome& outcome() const { return m_run.outcome; }
  const loop::Record& record() const { return m_run.record; }
  const explain::Reasons& reasons() const { return m_reasons; }
  const explain::Story& story() const { return m_reasons.story(); }
  /// What brings it about rather than the others, as a clause. Empty if there are no others.
  const std::string& condition() const { return m_condition; }

 private:
  size_t m_index;
  explore::Explained m_run;
  explain::Reasons m_reasons;
  std::string m_condition;
};

/// A snippet's orders, for the views to show. Nothing more is worked out until it is asked for.
class Report {
 public:
  /// Reports a refusal to `err` at once, since that has to come first there. Throws a Diagnostic.
  Report(const Input& input, Writer& err);

  const Input& input() const { return *m_input; }
  const explore::Oracle& oracle() const { return m_oracle; }
  const explore::Answer& answer() const { return m_answer; }
  Status status() const { return m_status; }
  const explore::Stability& stability() const;
  /// Of the likeliest order.
  const Replay& likeliest() const;
  explain::Conditions& conditions() const;
  /// Calls `visit` with the replay of one order, which is then dropped.
  void replay(size_t index, const std::function<void(const Replay&)>& visit) const;
  /// The index of the order that --order names. Throws a Diagnostic.
  size_t chosen_order(const Options& options) const;

  /// "question.js · Node 26 · CommonJS", not yet escaped.
  std::string title() const;
  /// As text or as Markdown, set apart from any snippet before it. Markdown also lists the source.
  void print_title(Writer& out, Format format) const;
  /// The members that every JSON object about a snippet begins with.
  void write_identity(JsonWriter& json) const;

 private:
  const Input* m_input;
  explore::Oracle m_oracle;
  explore::Answer m_answer;
  Status m_status;
  mutable std::optional<explore::Stability> m_stability;
  mutable std::optional<Replay> m_likeliest;
  mutable std::optional<explain::Conditions> m_conditions;
};

/// Writes "line" and "column", which are null if there is no such place.
void write_position(JsonWriter& json, const Site& site);

}  // namespace tickorder::cli
