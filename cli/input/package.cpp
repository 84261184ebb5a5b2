#include "cli/input/package.h"

#include <unistd.h>

#include <nlohmann/json.hpp>

#include "analyzer/diagnostic.h"
#include "cli/io/files.h"

namespace tickorder::cli {
namespace {

std::optional<loop::ModuleKind> type_in(const std::string& manifest, Io& io) {
  auto package = nlohmann::json::parse(read_text(manifest, io).text, nullptr, false);
  if (package.is_discarded()) {
    throw Diagnostic{Diagnostic::Kind::Usage,
                     manifest + " is not valid JSON, so Node would not run this file",
                     {},
                     "mend it, or give the module kind with --module"};
  }
  auto type = package.find("type");
  if (type != package.end() && *type == "module") return loop::ModuleKind::Esm;
  if (type != package.end() && *type == "commonjs") return loop::ModuleKind::CommonJs;
  return std::nullopt;
}

}  // namespace

std::optional<loop::ModuleKind> package_type(const std::string& path, Io& io) {
  for (std::string folder = path; !folder.empty();) {
    folder.erase(folder.rfind('/'));
    if (folder.ends_with("/node_modules")) break;
    std::string manifest = folder + "/package.json";
    if (access(manifest.c_str(), R_OK) == 0) return type_in(manifest, io);
  }
  return std::nullopt;
}

}  // namespace tickorder::cli
