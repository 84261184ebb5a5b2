#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/input/document.h"
#include "cli/input/layout.h"

namespace tickorder::cli {

/// How sure it is that some text is meant as a snippet's output.
enum class Firmness : uint8_t {
  Borrowed,  ///< It is more likely meant for another block, or for one call, so it counts only if it is right.
  Guessed,   ///< It stands where output would, and may as well be a remark.
  Stated,    ///< It is announced as output, or is a transcript.
  Certain,   ///< A directive says so.
};

/// Text that says what a whole snippet prints.
struct Claim {
  /// As written, with any cue, prompts and remarks.
  std::vector<std::string> lines;
  /// The document's line where it begins.
  uint32_t line = 0;
  Firmness firmness = Firmness::Guessed;
  /// The prose that leads up to it.
  std::string introduction;
  /// If not empty, why it cannot be called wrong.
  std::string doubt;
  /// The other blocks that it could be meant for, as indices into Document::blocks.
  std::vector<size_t> rivals;
};

/// A comment beside a call, or on the line next to it.
struct LineComment {
  /// The document's line of the call.
  uint32_t line = 0;
  /// Its own.
  uint32_t written_on = 0;
  std::string text;
  /// It may be about something else: what a function that need not print returns, or the section that it heads.
  bool is_indirect = false;

  bool is_beneath() const { return written_on > line; }
};

struct CommentClaims {
  std::vector<Claim> claims;
  std::vector<LineComment> beside_calls;
};

/// What the comments of a snippet claim.
CommentClaims claims_in_comments(const Source& source, const Layout& layout);

/// What a Markdown document says of one of its blocks.
struct FenceClaims {
  std::vector<Claim> claims;
  /// The block is itself the output of another, in a fence labelled as code.
  bool is_output = false;
};

/// One entry for each of the document's blocks.
std::vector<FenceClaims> claims_in_fences(const Document& document);

}  // namespace tickorder::cli
