#pragma once

#include <array>
#include <cstddef>

namespace tickorder::cli {

/// The exit status.
enum class Status {
  Answered = 0,
  Wrong = 1,       ///< A wrong answer, or stale comments.
  BadInput = 2,    ///< Bad usage, an unreadable file or a syntax error.
  CannotTell = 3,  ///< Something is not modelled, or a limit was reached.
};

/// The status of two pieces of work together: bad input, else a wrong answer, else a refusal.
constexpr Status combine(Status a, Status b) {
  constexpr std::array kGravity = {0, 2, 3, 1};
  return kGravity[static_cast<size_t>(a)] >= kGravity[static_cast<size_t>(b)] ? a : b;
}

}  // namespace tickorder::cli
