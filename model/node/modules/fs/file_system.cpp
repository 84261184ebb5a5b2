#include "model/node/modules/fs/file_system.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/url.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/paths.h"

namespace tickorder::node {

using namespace js;
using Kind = Inode::Kind;

namespace {

/// Linux's PATH_MAX and NAME_MAX.
constexpr size_t kLongestPath = 4095;
constexpr size_t kLongestName = 255;
/// Node has more than the three standard descriptors open before a script starts, and how many varies.
constexpr double kFirstDescriptor = 3;
constexpr double kLastDescriptor = 1 << 20;

void trace_inode(Tracer& tracer, const Inode& inode) {
  tracer.scalar(static_cast<uint64_t>(inode.kind));
  tracer.visit(inode.file);
}

void trace_text(Tracer& tracer, std::string_view text) {
  if (tracer.wants_scalars()) tracer.scalar(std::hash<std::string_view>()(text));
}

bool is_within(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

bool is_special(std::string_view path) { return is_within(path, "/dev") || is_within(path, "/proc"); }

bool is_well_formed(std::string_view path) {
  std::string shown = show_holes(path);
  std::vector<std::string_view> names = path_segments(shown);
  return !path.empty() && path.find('\0') == std::string_view::npos && shown.size() <= kLongestPath &&
         std::all_of(names.begin(), names.end(), [](std::string_view name) { return name.size() <= kLongestName; });
}

}  // namespace

Path folder_of(const Path& path) {
  std::string folder(parent_path(path.resolved));
  size_t slash = path.shown.rfind('/');
  return {{}, folder, slash == std::string::npos ? show_holes(folder) : path.shown.substr(0, slash)};
}

void File::trace(Tracer& tracer) const {
  trace_text(tracer, name);
  contents.trace(tracer);
  tracer.scalar(writers);
  tracer.scalar(version);
}

void Entry::trace(Tracer& tracer) const {
  trace_inode(tracer, current);
  if (previous) trace_inode(tracer, *previous);
  tracer.scalar(holders);
  tracer.scalar(listers);
}

void OpenFile::trace(Tracer& tracer) const {
  tracer.visit(descriptor);
  tracer.visit(file);
  tracer.scalar(position);
  for (bool field : {reads, writes, appends, is_closed, is_busy}) tracer.scalar(field ? 1 : 0);
}

FileSystem::FileSystem(Vm& vm) {
  const loop::Snippet& snippet = loop::Run::of(vm).snippet();
  std::string script = script_path(vm);
  m_folder = parent_path(script);
  m_roots = {m_folder, "/tmp", temporary_directory_path()};
  for (const std::string& root : m_roots) add_given(vm, root, {Kind::Folder});
  add_given(vm, script, {Kind::File, make_file(vm, "the snippet's file", {snippet.source.text()})});
  for (const auto& [path, text] : snippet.surroundings.files) {
    if (path.find("://") != std::string::npos) continue;
    add_given(vm, resolve(path), {Kind::File, make_file(vm, path, {text})});
    find(parent_path(resolve(path)))->is_described = true;
  }
}

FileSystem& FileSystem::of(Vm& vm) { return loop::Run::of(vm).state<FileSystem>(); }

void FileSystem::add_given(Vm& vm, const std::string& resolved, Inode inode) {
  Entry*& entry = m_entries[resolved];
  if (entry && !inode.file) return;
  entry = vm.make<Entry>();
  entry->current = inode;
  if (resolved != "/") add_given(vm, std::string(parent_path(resolved)), {Kind::Folder});
}

File* FileSystem::make_file(Vm& vm, std::string name, Bytes contents) {
  auto* file = vm.make<File>();
  vm.account(contents.known.size());
  file->name = std::move(name);
  file->contents = std::move(contents);
  return file;
}

std::string FileSystem::resolve(std::string_view path) const {
  std::string working_directory = working_directory_path();
  if (!is_within(path, working_directory)) return resolved_path(m_folder, path);
  return normalized_path(m_folder + std::string(path.substr(working_directory.size())));
}

Result<Path> FileSystem::to_path(Vm& vm, Value value, std::string_view name) {
  if (is_buffer(value)) value = bytes_of(value)->decode(vm);
  if (std::optional<std::string> url = loop::url_text(value))
    value = from_symbolic_text(vm, TRY(from_file_url(vm, *url)));
  if (!loop::is_text(value))
    return invalid_argument_type(vm, name, "of type string or an instance of Buffer or URL", value);
  std::string text = symbolic_text(vm, value);
  if (!is_well_formed(text)) vm.refuse("a path that is empty, too long, or holds a NUL");
  Path path{value, resolve(text)};
  bool is_inside = path.resolved.size() > m_folder.size() && is_within(path.resolved, m_folder);
  path.shown = show_holes(is_inside ? path.resolved.substr(m_folder.size() + 1) : text);
  if (is_special(path.resolved)) vm.refuse("the special file " + path.shown);
  if (!is_determined(text) && m_undetermined.try_emplace(shape_of(path.resolved), value).first->second != value) {
    vm.refuse("two paths that may or may not be the same: " + path.shown);
  }
  return path;
}

Entry* FileSystem::find(std::string_view resolved) const {
  auto found = m_entries.find(resolved);
  return found == m_entries.end() ? nullptr : found->second;
}

bool FileSystem::is_root(std::string_view resolved) const {
  return resolved == "/" || std::any_of(m_roots.begin(), m_roots.end(),
                                        [&](const std::string& root) { return is_within(root, resolved); });
}

bool FileSystem::is_declared_missing(Vm& vm, const Path& path) const {
  const std::vector<std::string>& globs = loop::Run::of(vm).snippet().surroundings.missing;
  std::string absolute = show_holes(path.resolved);
  return std::any_of(globs.begin(), globs.end(), [&](const std::string& glob) {
    std::string pattern = normalized_path(glob);
    return fnmatch(pattern.c_str(), path.shown.c_str(), 0) == 0 || fnmatch(pattern.c_str(), absolute.c_str(), 0) == 0;
  });
}

bool FileSystem::is_fully_described(Vm& vm, const Path& folder) const {
  // No glob would name this, unless it takes every name.
  constexpr std::string_view kAnyName = "\x01";
  std::string shown = folder.resolved == m_folder ? "" : folder.shown + "/";
  if (is_declared_missing(vm, {{}, fmt::format("{}/{}", folder.resolved, kAnyName), shown.append(kAnyName)}))
    return true;
  if (!find(folder.resolved)->is_described) return false;
  loop::Run::of(vm).add_assumption(fmt::format("{} holds only the files that were given or used", folder.shown));
  return true;
}

Entry* FileSystem::discover(Vm& vm, const Path& path, Inode parent, Expect expect) {
  auto* entry = m_entries[path.resolved] = vm.make<Entry>();
  vm.account(path.resolved.size());
  if (parent.kind != Kind::Folder || is_declared_missing(vm, path)) return entry;
  loop::Run& run = loop::Run::of(vm);
  switch (expect) {
    case Expect::Nothing: run.add_assumption(fmt::format("{} does not exist yet", path.shown)); return entry;
    case Expect::Target: break;
    case Expect::Folder: run.add_assumption(fmt::format("the folder {} exists", path.shown)); break;
    case Expect::Anything:
    case Expect::File:
      run.add_assumption(
          "the files that the snippet uses exist and are small, with unknown contents (see --missing and --file)");
      break;
  }
  entry->current.kind = Kind::Untyped;
  return entry;
}

std::vector<std::pair<std::string, Entry*>> FileSystem::children(std::string_view resolved) const {
  std::string prefix = std::string(resolved) + "/";
  std::vector<std::pair<std::string, Entry*>> found;
  for (auto it = m_entries.lower_bound(prefix); it != m_entries.end() && it->first.starts_with(prefix); ++it) {
    if (parent_path(it->first) == resolved) found.emplace_back(it->first.substr(prefix.size()), it->second);
  }
  return found;
}

OpenFile* FileSystem::open(Vm& vm) {
  OpenFile* file = m_open.emplace_back(vm.make<OpenFile>());
  file->descriptor = unknown_number(vm, "descriptor", kFirstDescriptor, kLastDescriptor, true);
  return m_open_by_descriptor[file->descriptor.bits()] = file;
}

OpenFile* FileSystem::find_open(Vm& vm, Value descriptor) const {
  auto found = m_open_by_descriptor.find(descriptor.bits());
  if (found == m_open_by_descriptor.end()) vm.refuse("a file descriptor that the snippet did not open");
  return found->second;
}

void FileSystem::trace(Tracer& tracer) const {
  for (const auto& [path, entry] : m_entries) {
    trace_text(tracer, path);
    tracer.visit(entry);
  }
  for (const auto& [path, value] : m_undetermined) tracer.visit(value);
  tracer.scalar(m_fresh_names);
  tracer.visit_all(m_open);
}

}  // namespace tickorder::node
