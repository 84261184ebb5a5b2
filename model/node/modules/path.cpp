#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/loop/host_support.h"
#include "model/loop/web/url.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/paths.h"

namespace tickorder::node {

using namespace js;
using loop::exported;
using loop::kHarmless;

namespace {

Result<std::string> path_argument(Vm& vm, Value value, std::string_view name = "path") {
  TRY(validate_string(vm, value, name));
  std::string path = symbolic_text(vm, value);
  vm.spend(path.size() / 8);
  for (const TextPiece& piece : split_holes(path)) {
    bool may_hold_slashes = piece.hole && piece.hole->kind == Hole::Kind::Text;
    if (may_hold_slashes) vm.refuse("a path made of " + name_of_unknown(vm, value));
  }
  return path;
}

std::string normalize(std::string_view path) {
  std::string result = normalized_path(path);
  if (result.empty()) result = ".";
  return path.ends_with('/') && result != "/" ? result + "/" : result;
}

/// The last name, which must be known.
std::string_view last_name(Vm& vm, std::string_view path) {
  std::vector<std::string_view> segments = path_segments(path);
  if (!segments.empty() && has_holes(segments.back())) vm.refuse("the parts of a file name that is not known");
  return segments.empty() ? "" : segments.back();
}

std::string_view extension(std::string_view name) {
  size_t dot = name.rfind('.');
  return dot == std::string_view::npos || dot == 0 || name == ".." ? "" : name.substr(dot);
}

Result<Value> path_normalize(Vm& vm, const Call& call) {
  return from_symbolic_text(vm, normalize(TRY(path_argument(vm, call[0]))));
}

Result<Value> path_join(Vm& vm, const Call& call) {
  std::string joined;
  for (Value argument : call.arguments) {
    std::string part = TRY(path_argument(vm, argument));
    if (!part.empty()) joined.append(joined.empty() ? "" : "/").append(part);
  }
  return from_symbolic_text(vm, normalize(joined));
}

Result<Value> path_resolve(Vm& vm, const Call& call) {
  std::string path;
  for (size_t i = call.size(); i-- > 0 && !path.starts_with('/');) {
    if (!loop::is_text(call[i])) vm.refuse("path.resolve of something that is not a string");
    std::string part = TRY(path_argument(vm, call[i]));
    if (!part.empty()) path = fmt::format("{}/{}", part, path);
  }
  return from_symbolic_text(vm, resolved_path(working_directory_path(), path));
}

Result<Value> path_relative(Vm& vm, const Call& call) {
  std::string from = resolved_path(working_directory_path(), TRY(path_argument(vm, call[0], "from")));
  std::string to = resolved_path(working_directory_path(), TRY(path_argument(vm, call[1], "to")));
  std::vector<std::string_view> up = path_segments(from);
  std::vector<std::string_view> down = path_segments(to);
  auto [left, entered] = std::mismatch(up.begin(), up.end(), down.begin(), down.end());
  if (std::any_of(left, up.end(), has_holes) || (entered == down.begin() && has_holes(to))) {
    vm.refuse("path.relative between folders that are not known");
  }
  std::string path;
  for (; left != up.end(); ++left) path += "../";
  for (; entered != down.end(); ++entered) path.append(*entered).append("/");
  return from_symbolic_text(vm, normalized_path(path));
}

Result<Value> path_is_absolute(Vm& vm, const Call& call) {
  return Value::boolean(TRY(path_argument(vm, call[0])).starts_with('/'));
}

Result<Value> path_dirname(Vm& vm, const Call& call) {
  std::string path = TRY(path_argument(vm, call[0]));
  std::vector<std::string_view> segments = path_segments(path);
  if (segments.size() == 1 && path.starts_with('/') && has_holes(path)) {
    return from_symbolic_text(vm, normalized_path(path + "/.."));
  }
  size_t start = segments.empty() ? 0 : segments.back().data() - path.data();
  if (start <= 1) return vm.string(path.starts_with('/') ? "/" : ".");
  return from_symbolic_text(vm, start == 2 && path.starts_with('/') ? "//" : path.substr(0, start - 1));
}

Result<Value> path_basename(Vm& vm, const Call& call) {
  std::string path = TRY(path_argument(vm, call[0]));
  if (call[1].is_undefined()) {
    std::vector<std::string_view> segments = path_segments(path);
    return from_symbolic_text(vm, segments.empty() ? "" : segments.back());
  }
  std::string suffix = TRY(path_argument(vm, call[1], "suffix"));
  std::string_view name = last_name(vm, path);
  if (suffix == path) return vm.string("");
  if (name.size() > suffix.size() && name.ends_with(suffix)) name.remove_suffix(suffix.size());
  return vm.string(name);
}

Result<Value> path_extname(Vm& vm, const Call& call) {
  std::string path = TRY(path_argument(vm, call[0]));
  return vm.string(extension(last_name(vm, path)));
}

Result<Value> path_parse(Vm& vm, const Call& call) {
  std::string path = TRY(path_argument(vm, call[0]));
  std::string_view base = last_name(vm, path);
  std::string_view root = path.starts_with('/') ? "/" : "";
  size_t start = base.empty() ? 0 : base.data() - path.data();
  Object* parts = vm.object();
  parts->put(vm, "root"_key, vm.string(root));
  parts->put(vm, "dir"_key, from_symbolic_text(vm, start > 1 ? std::string_view(path).substr(0, start - 1) : root));
  parts->put(vm, "base"_key, vm.string(base));
  parts->put(vm, "ext"_key, vm.string(extension(base)));
  parts->put(vm, "name"_key, vm.string(base.substr(0, base.size() - extension(base).size())));
  return parts;
}

Result<Value> path_format(Vm& vm, const Call& call) {
  TRY(validate_object(vm, call[0], "pathObject"));
  auto part = [&](Key key) -> Result<std::string> {
    Value value = TRY(get(vm, call[0], key));
    return to_boolean(vm, value) ? loop::text_with_holes(vm, value) : std::string();
  };
  std::string root = TRY(part("root"_key));
  std::string folder = TRY(part("dir"_key));
  std::string base = TRY(part("base"_key));
  if (base.empty()) {
    std::string ending = TRY(part("ext"_key));
    if (!ending.empty() && !ending.starts_with('.')) vm.refuse("path.format of an extension without its dot");
    base = TRY(part("name"_key)) + ending;
  }
  return from_symbolic_text(vm, (folder.empty() || folder == root ? root : folder + "/") + base);
}

constexpr Member kPathExports[] = {
    exported("resolve", 0, path_resolve, kHarmless),
    exported("normalize", 1, path_normalize, kHarmless),
    exported("isAbsolute", 1, path_is_absolute, kHarmless),
    exported("join", 0, path_join, kHarmless),
    exported("relative", 2, path_relative, kHarmless),
    exported("dirname", 1, path_dirname, kHarmless),
    exported("basename", 2, path_basename, kHarmless),
    exported("extname", 1, path_extname, kHarmless),
    exported("format", 1, path_format, kHarmless),
    exported("parse", 1, path_parse, kHarmless),
    text("sep", "/", kPlain),
    text("delimiter", ":", kPlain),
    object("posix", kPathModule, kPlain),
};

Result<Value> file_url_to_path(Vm& vm, const Call& call) {
  if (!loop::is_text(call[0]) && !loop::url_text(call[0])) vm.refuse("url.fileURLToPath of anything but text or a URL");
  return from_symbolic_text(vm, TRY(from_file_url(vm, TRY(loop::text_with_holes(vm, call[0])))));
}

Result<Value> path_to_file_url(Vm& vm, const Call& call) {
  std::string path = TRY(path_argument(vm, call[0]));
  std::string absolute = resolved_path(working_directory_path(), path);
  return loop::make_url(vm, to_file_url(path.ends_with('/') && absolute != "/" ? absolute + "/" : absolute));
}

constexpr Member kUrlExports[] = {
    exported("fileURLToPath", 1, file_url_to_path, kHarmless),
    exported("pathToFileURL", 1, path_to_file_url, kHarmless),
    object("URL", loop::kUrl, kPlain),
    object("URLSearchParams", loop::kUrlSearchParams, kPlain),
};

}  // namespace

constinit const Builtin kPathModule{.path = "path:", .members = kPathExports};
constinit const Builtin kUrlModule{.path = "url:", .members = kUrlExports};

}  // namespace tickorder::node
