#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/explore/oracle.h"

namespace tickorder::cli {

enum class Result : uint8_t { Right, Wrong, Undecided, Unclaimed };
inline constexpr std::array kResults = {Result::Right, Result::Wrong, Result::Undecided, Result::Unclaimed};

enum class Mistake : uint8_t {
  None,
  Empty,
  Partial,  ///< It is right as far as it goes.
  Extra,    ///< It goes on after the last line.
  Order,    ///< It has a line that comes later.
  Text,     ///< It has something that is not printed there or later.
  Race,     ///< It is possible, but --unique asks for more.
};

/// How one answer or claim fared.
struct Grade {
  Result result = Result::Unclaimed;
  Mistake mistake = Mistake::None;
  /// The oracle that decided. Null if none could be asked.
  const explore::Oracle* oracle = nullptr;
  /// The order that matches, or else the closest.
  explore::Order order;
  /// Of that order's lines on stdout.
  size_t matched = 0;
  size_t total = 0;

  /// What the answer has at its first wrong line.
  std::string given;
  /// As indices into the order's lines: what comes there instead, and where `given` does come.
  std::optional<size_t> expected_line;
  std::optional<size_t> given_line;
  /// The answer as it was matched, if it is a whole sequence of lines.
  std::optional<std::string> sequence;

  /// How many orders the snippet has, and how many of them the answer lists.
  double orders = 1;
  bool may_have_more_orders = false;
  size_t listed = 1;

  /// Why it is undecided: a fault of the snippet, or else a clause.
  std::optional<Diagnostic> fault;
  std::string doubt;
  /// It is undecided because it is right in another setting.
  bool holds_elsewhere = false;
  /// The document's line where the claim or the answer is. Zero if it was given as an option.
  uint32_t line = 0;

  void leave_undecided(std::string reason) {
    result = Result::Undecided;
    mistake = Mistake::None;
    doubt = std::move(reason);
  }
};

}  // namespace tickorder::cli
