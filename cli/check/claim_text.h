#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/check/claims.h"
#include "model/loop/output.h"

namespace tickorder::cli {

/// The lines of each run that a claim shows, without the prompts and the "or" between them.
struct Runs {
  std::vector<std::vector<std::string_view>> lines;
  bool is_transcript = false;
  /// A runtime that is not modelled, such as "deno", if the transcript runs one.
  std::string_view other_runtime;
  /// If not empty, why the commands may not run the snippet as it stands.
  std::string doubt;
};

Runs runs_of(const Claim& claim);

/// One answer for each run, taking every line for output but an opening cue.
std::vector<std::string> as_written(const Runs& runs);

/// A claim with its remarks told from its output, by what the snippet does print.
struct Sifted {
  /// One answer for each run that has anything left.
  std::vector<std::string> answers;
  /// The same, with only what the snippet prints.
  std::vector<std::string> known_parts;
  /// The lines that it does not print, and that are no remarks.
  std::vector<std::string> foreign;
  size_t known = 0;
  /// How many of `foreign` are literals, are in the code or are all but printed, and so are surely meant as output.
  size_t meant = 0;
  size_t remarks = 0;
};

/// `printed` has the lines of every order. `code` is the snippet without its comments.
Sifted sift(const Runs& runs, std::span<const loop::Line> printed, std::string_view code);

/// Whether `code` has `text` as the whole of a string, or as the start of one.
bool is_quoted_in(std::string_view code, std::string_view text);

}  // namespace tickorder::cli
