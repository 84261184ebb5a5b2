// The calls that look at paths, and that make, move and remove them.

#include <algorithm>

#include "model/loop/host_support.h"
#include "model/loop/run.h"
#include "model/loop/web/url.h"
#include "model/node/modules/fs/objects.h"
#include "model/node/modules/fs/plans.h"
#include "model/runtimes/differences.h"

namespace tickorder::node::plans {

using namespace js;
using Kind = Inode::Kind;

namespace {

Result<> succeed_with_stats(Vm& vm, Operation& operation, Inode inode, std::string_view name) {
  Value size = inode.file ? operation.read(vm, inode.file).size() : Value();
  return operation.succeed({make_stats(vm, inode.kind, size, name)});
}

Result<> stat_with(Vm& vm, Operation& operation, const Call& call, std::string_view syscall) {
  Path path = TRY(operation.path(vm, call[0]));
  for (Key key : {"bigint"_key, "signal"_key}) TRY(loop::refuse_option(vm, call[1], key, "fs.stat"));
  Inode inode = operation.look(vm, path, Expect::Anything);
  if (inode.exists()) return succeed_with_stats(vm, operation, inode, path.shown);
  if (TRY(loop::option(vm, call[1], "throwIfNoEntry"_key)) == Value::boolean(false)) {
    if (operation.form() != Form::Sync) vm.refuse("throwIfNoEntry without Sync");
    return {};
  }
  return operation.fail(why_absent(inode), syscall, path.given);
}

/// What a folder that the snippet made holds, in order of name.
std::vector<Path> list(Vm& vm, Operation& operation, const Path& folder) {
  std::vector<Path> paths;
  for (const auto& [name, entry] : FileSystem::of(vm).children(folder.resolved)) {
    Path path{from_symbolic_text(vm, name), folder.resolved + "/" + name, folder.shown + "/" + show_holes(name)};
    if (operation.look(vm, path, Expect::Anything).exists()) paths.push_back(std::move(path));
  }
  operation.depend_on_listing(vm, folder);
  return paths;
}

/// Removes a file or a whole folder, and gives the trips that fs.rm takes for it.
int remove_tree(Vm& vm, Operation& operation, const Path& path) {
  Inode inode = operation.look(vm, path, Expect::File);
  if (inode.kind == Kind::Folder && operation.form() != Form::Sync) vm.refuse("removing a folder of unknown contents");
  int deepest = 0;
  if (inode.is_folder()) {
    for (const Path& child : list(vm, operation, path)) deepest = std::max(deepest, remove_tree(vm, operation, child));
  }
  operation.change(vm, path, {});
  // An lstat and a removal. If that finds a folder full: a listing, the children side by side, and another removal.
  return deepest == 0 ? 2 : deepest + 4;
}

void move_tree(Vm& vm, Operation& operation, const Path& from, const Path& to) {
  Inode inode = operation.look(vm, from, Expect::File);
  operation.look(vm, to, Expect::Nothing);
  operation.change(vm, to, inode);
  for (const Path& child : inode.is_folder() ? list(vm, operation, from) : std::vector<Path>()) {
    std::string name = child.resolved.substr(from.resolved.size());
    move_tree(vm, operation, child, {{}, to.resolved + name, to.shown + show_holes(name)});
  }
  operation.change(vm, from, {});
}

/// Makes every missing folder on the way to `path`. Says whether there was one, or why it cannot be done.
std::pair<bool, const Errno*> make_folders(Vm& vm, Operation& operation, const Path& path, bool is_last) {
  bool made = false;
  if (!FileSystem::of(vm).is_root(path.resolved)) {
    auto [made_above, failure] = make_folders(vm, operation, folder_of(path), false);
    if (failure) return {false, failure};
    made = made_above;
  }
  if (operation.join_creation(vm, path, true).exists()) return {true, nullptr};
  Inode inode = operation.look(vm, path, Expect::Nothing);
  if (inode.kind == Kind::File) return {false, is_last ? &kExists : &kNotDirectory};
  if (!inode.exists()) operation.change(vm, path, {Kind::KnownFolder});
  return {made || !inode.exists(), nullptr};
}

}  // namespace

Result<> access(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  constexpr int kExecute = 1;
  if (TRY(to_int32(vm, call[1])) & kExecute) vm.refuse("a test of whether a file can be executed");
  Inode inode = operation.look(vm, path, Expect::Anything);
  return inode.exists() ? operation.succeed() : operation.fail(why_absent(inode), "access", path.given);
}

Result<> chmod(Vm& vm, Operation& operation, const Call& call) {
  constexpr int kOwnerReadsAndWrites = 0600;
  Path path = TRY(operation.path(vm, call[0]));
  if (!call[1].is_int() || (call[1].as_int() & kOwnerReadsAndWrites) != kOwnerReadsAndWrites) {
    vm.refuse("chmod to anything but a number that lets the owner read and write");
  }
  Inode inode = operation.look(vm, path, Expect::File);
  if (inode.is_folder()) vm.refuse("chmod of a folder");
  return inode.exists() ? operation.succeed() : operation.fail(why_absent(inode), "chmod", path.given);
}

Result<> realpath(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  if (!call[1].is_undefined() || !operation.look(vm, path, Expect::Anything).exists()) {
    vm.refuse("realpath with options, or of a path that is missing");
  }
  loop::Run::of(vm).add_assumption("no path leads through a symbolic link");
  return operation.succeed({from_symbolic_text(vm, path.resolved)});
}

Result<> exists(Vm& vm, Operation& operation, const Call& call) {
  operation.omit_error_argument();
  bool is_no_path = call[0].is_nullish() || (call[0].is_string() && call[0].as_string()->length() == 0);
  if (is_no_path && operation.form() == Form::Sync) return operation.succeed({Value::boolean(false)});
  if (!loop::is_text(call[0]) && !loop::url_text(call[0])) vm.refuse("fs.exists of anything but text or a URL");
  return operation.succeed(
      {Value::boolean(operation.look(vm, TRY(operation.path(vm, call[0])), Expect::Anything).exists())});
}

Result<> stat(Vm& vm, Operation& operation, const Call& call) { return stat_with(vm, operation, call, "stat"); }
Result<> lstat(Vm& vm, Operation& operation, const Call& call) { return stat_with(vm, operation, call, "lstat"); }

Result<> fstat(Vm& vm, Operation& operation, const Call& call) {
  TRY(loop::refuse_option(vm, call[1], "bigint"_key, "fs.fstat"));
  File* file = operation.use_descriptor(vm, descriptor_of(call[0]))->file;
  return succeed_with_stats(vm, operation, {file ? Kind::File : Kind::Folder, file}, {});
}

Result<> readdir(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  TRY(loop::refuse_option(vm, call[1], "recursive"_key, "fs.readdir"));
  bool with_types = TRY(loop::flag(vm, call[1], "withFileTypes"_key));
  Inode inode = operation.look(vm, path, Expect::Folder);
  if (!inode.is_folder()) return operation.fail(why_absent(inode), "scandir", path.given);
  if (inode.kind == Kind::Folder && !FileSystem::of(vm).is_fully_described(vm, path)) {
    loop::Run::of(vm).add_assumption(path.shown + " holds unknown names (--file can give them)");
    return operation.succeed({unknown_json(vm, "names in " + path.shown)});
  }
  Array* names = vm.array();
  for (const Path& child : list(vm, operation, path)) {
    Kind kind = operation.look(vm, child, Expect::Anything).kind;
    names->push(vm, with_types ? make_dirent(vm, kind, child, path.given) : child.given);
  }
  return operation.succeed({names});
}

Result<> mkdir(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  if (TRY(loop::flag(vm, call[1], "recursive"_key))) {
    auto [made, failure] = make_folders(vm, operation, path, true);
    if (failure) return operation.fail(*failure, "mkdir", path.given);
    if (!made || !vm.has(differences::kMkdirNamesTheFirstFolder)) return {};
    return operation.succeed({unknown_json(vm, "first folder made")});
  }
  if (const Errno* failure = operation.check_folder_of(vm, path)) return operation.fail(*failure, "mkdir", path.given);
  if (operation.look(vm, path, Expect::Nothing).exists()) return operation.fail(kExists, "mkdir", path.given);
  operation.change(vm, path, {Kind::KnownFolder});
  return {};
}

Result<> mkdtemp(Vm& vm, Operation& operation, const Call& call) {
  TRY(validate_string(vm, call[0], "prefix"));
  Value name = from_symbolic_text(vm, symbolic_text(vm, call[0]) + FileSystem::of(vm).fresh_name());
  Path path = TRY(operation.path(vm, name));
  if (operation.check_folder_of(vm, path)) vm.refuse("mkdtemp in a folder that is missing");
  FileSystem::of(vm).discover(vm, path, {Kind::KnownFolder}, Expect::Nothing);
  operation.look(vm, path, Expect::Nothing);
  operation.change(vm, path, {Kind::KnownFolder});
  return operation.succeed({name});
}

Result<> rmdir(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  TRY(loop::refuse_option(vm, call[1], "recursive"_key, "fs.rmdir"));
  Inode inode = operation.look(vm, path, Expect::Folder);
  if (!inode.is_folder()) return operation.fail(why_absent(inode), "rmdir", path.given);
  if (!list(vm, operation, path).empty()) return operation.fail(kNotEmpty, "rmdir", path.given);
  if (inode.kind == Kind::Folder) vm.refuse("removing a folder of unknown contents");
  operation.change(vm, path, {});
  return {};
}

Result<> unlink(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  Inode inode = operation.look(vm, path, Expect::File);
  if (!inode.file) return operation.fail(inode.exists() ? kIsDirectory : why_absent(inode), "unlink", path.given);
  operation.change(vm, path, {});
  return {};
}

Result<> rm(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  bool is_recursive = TRY(loop::flag(vm, call[1], "recursive"_key));
  Inode inode = operation.look(vm, path, is_recursive ? Expect::Folder : Expect::File);
  if (inode.is_folder() && !is_recursive) vm.refuse("fs.rm of a folder without `recursive`");
  // The first trip is an lstat that only checks the options.
  if (inode.exists()) {
    operation.trips = 1 + remove_tree(vm, operation, path);
  } else if (inode.kind == Kind::Missing && TRY(loop::flag(vm, call[1], "force"_key))) {
    operation.trips = 2;
  } else {
    return operation.fail(why_absent(inode), "lstat", path.given);
  }
  return {};
}

Result<> rename(Vm& vm, Operation& operation, const Call& call) {
  Path from = TRY(operation.path(vm, call[0], "oldPath"));
  Path to = TRY(operation.path(vm, call[1], "newPath"));
  Inode source = operation.look(vm, from, Expect::File);
  if (source.is_folder()) {
    bool is_plain = source.kind == Kind::KnownFolder && !to.resolved.starts_with(from.resolved + "/") &&
                    !operation.check_folder_of(vm, to) && !operation.look(vm, to, Expect::Nothing).exists();
    if (!is_plain) vm.refuse("renaming a folder, other than one that the snippet made to a name that is free");
    move_tree(vm, operation, from, to);
    return {};
  }
  const Errno* failure = source.exists() ? operation.check_folder_of(vm, to) : &why_absent(source);
  if (!failure && operation.look(vm, to, Expect::Target).is_folder()) failure = &kIsDirectory;
  if (failure) return operation.fail(*failure, "rename", from.given, to.given);
  if (from.resolved == to.resolved) return {};
  operation.change(vm, from, {});
  operation.change(vm, to, source);
  return {};
}

}  // namespace tickorder::node::plans
