#include "model/node/modules/paths.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/js/builtins/global_functions.h"
#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/url_parts.h"
#include "model/node/modules/registry.h"

namespace tickorder::node {

using namespace js;

namespace {

constexpr std::string_view kFolder = "folder";
constexpr std::string_view kScript = "script";
constexpr std::string_view kWorkingDirectory = "working directory";
constexpr std::string_view kTemporaryDirectory = "temporary directory";
constexpr std::string_view kRandomName = "random name ";
constexpr std::string_view kAbove = "above ";
constexpr std::string_view kFileScheme = "file://";

/// Skips holes, whose labels may hold slashes.
size_t find_slash(std::string_view path) {
  size_t at = 0;
  while (at < path.size() && path[at] != '/') at += std::max<size_t>(1, leading_hole_size(path.substr(at)));
  return at;
}

/// The label of a segment that is one hole for any number of names, or nothing.
std::string label_of_folders(std::string_view segment) {
  if (leading_hole_size(segment) != segment.size()) return {};
  std::string label = split_holes(segment)[0].hole->label;
  bool is_folders = label == kFolder || label == kWorkingDirectory || label == kTemporaryDirectory;
  return is_folders || label.starts_with(kAbove) ? label : std::string();
}

std::string constant_hole(std::string_view label) {
  return encode({.kind = Hole::Kind::Line, .label = std::string(label), .is_constant = true});
}

/// The parts of the snippet's path are one value each, so that `__filename === __filename` is certain.
struct ScriptPaths final : Cell {
  explicit ScriptPaths(Vm& vm)
      : filename(from_symbolic_text(vm, script_path(vm))),
        dirname(from_symbolic_text(vm, parent_path(script_path(vm)))),
        working_directory(from_symbolic_text(vm, working_directory_path())) {}

  void trace(Tracer& tracer) const override { tracer.visit_all(std::array{filename, dirname, working_directory}); }
  bool traces_all_state() const override { return true; }

  Value filename;
  Value dirname;
  Value working_directory;
};

}  // namespace

std::vector<std::string_view> path_segments(std::string_view path) {
  std::vector<std::string_view> segments;
  while (!path.empty()) {
    size_t end = find_slash(path);
    if (end > 0) segments.push_back(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
  }
  return segments;
}

std::string normalized_path(std::string_view path) {
  bool is_absolute = path.starts_with('/');
  std::vector<std::string> kept;
  for (std::string_view segment : path_segments(path)) {
    if (segment == ".") continue;
    if (segment != ".." || (!is_absolute && (kept.empty() || kept.back() == ".."))) {
      kept.emplace_back(segment);
    } else if (!kept.empty()) {
      std::string folders = label_of_folders(kept.back());
      kept.pop_back();
      if (!folders.empty()) kept.push_back(constant_hole(std::string(kAbove) + folders));
    }
  }
  std::string result;
  for (const std::string& segment : kept) result.append(is_absolute || !result.empty() ? "/" : "").append(segment);
  return is_absolute && result.empty() ? "/" : result;
}

std::string resolved_path(std::string_view base, std::string_view path) {
  return normalized_path(path.starts_with('/') ? std::string(path) : fmt::format("{}/{}", base, path));
}

std::string_view parent_path(std::string_view path) {
  std::vector<std::string_view> segments = path_segments(path);
  return segments.size() < 2 ? "/" : path.substr(0, path.size() - segments.back().size() - 1);
}

std::string script_path(Vm& vm) {
  // An answer is about the snippet wherever it is kept, and must not carry the user's folder into a shared page.
  const std::string& path = loop::Run::of(vm).snippet().path;
  std::string name = path.empty() ? constant_hole(kScript) : to_utf8(to_utf16(path.substr(path.rfind('/') + 1)));
  return fmt::format("/{}/{}", constant_hole(kFolder), name);
}

std::string working_directory_path() { return "/" + constant_hole(kWorkingDirectory); }
std::string temporary_directory_path() { return "/" + constant_hole(kTemporaryDirectory); }

std::string random_name(uint32_t serial) { return loop::line_hole(fmt::format("{}{}", kRandomName, serial)); }

bool is_determined(std::string_view path) {
  std::vector<TextPiece> pieces = split_holes(path);
  return std::all_of(pieces.begin(), pieces.end(), [](const TextPiece& piece) {
    return !piece.hole || piece.hole->label == kScript || piece.hole->label.starts_with(kRandomName) ||
           !label_of_folders(encode(*piece.hole)).empty();
  });
}

std::string to_file_url(std::string_view path) {
  return std::string(kFileScheme) + loop::percent_encoded(path, "\"#%<>?\\`{}");
}

Result<std::string> from_file_url(Vm& vm, std::string_view url) {
  if (!url.starts_with("file:///") || url.find_first_of("?#") != std::string_view::npos) {
    vm.refuse("a URL that is not a plain file: URL");
  }
  std::string path;
  for (const TextPiece& piece : split_holes(url.substr(kFileScheme.size()))) {
    Value known = vm.string(piece.known);
    path += TRY(decode_uri_component(vm, {.arguments = {&known, 1}})).as_string()->utf8();
    if (piece.hole) path += encode(*piece.hole);
  }
  return path;
}

Value script_filename(Vm& vm) { return loop::Run::of(vm).state<ScriptPaths>().filename; }
Value script_dirname(Vm& vm) { return loop::Run::of(vm).state<ScriptPaths>().dirname; }
Value working_directory(Vm& vm) { return loop::Run::of(vm).state<ScriptPaths>().working_directory; }
Value script_url(Vm& vm) { return from_symbolic_text(vm, to_file_url(script_path(vm))); }

}  // namespace tickorder::node
