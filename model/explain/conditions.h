#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/explore/oracle.h"

/// What brings one order about and not another.
namespace tickorder::explain {

/// The choices at which the run along `path` parts from each of `rivals`, as clauses joined by "and".
std::string condition_of(const loop::Record& record, const loop::Path& path, std::span<const loop::Path* const> rivals);

/// Replays runs to tell their conditions, for as long as that stays cheap.
class Conditions {
 public:
  /// `likeliest` is the replay of `likeliest_path`, which is not repeated.
  Conditions(const explore::Oracle& oracle, const loop::Path& likeliest_path, const loop::Record& likeliest)
      : m_oracle(&oracle), m_likeliest_path(&likeliest_path), m_likeliest(&likeliest) {}

  /// One for each of the first `count` forms. Empty strings once too much has been replayed.
  std::vector<std::string> of_forms(const explore::Race& race, size_t count);
  std::string of_upset(const explore::Order& upset);

 private:
  bool affords_replay();

  const explore::Oracle* m_oracle;
  const loop::Path* m_likeliest_path;
  const loop::Record* m_likeliest;
  size_t m_events_replayed = 0;
};

}  // namespace tickorder::explain
