#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/node/modules/bytes.h"
#include "model/node/modules/paths.h"

/// The files that one run sees. Nothing here touches a real one.
namespace tickorder::node {

/// A path that the snippet gave.
struct Path {
  /// As it was written, for errors.
  js::Value given;
  /// Absolute and normalized, with holes.
  std::string resolved;
  /// For people.
  std::string shown;
};

Path folder_of(const Path& path);

struct File final : js::Cell {
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }
  size_t owned_bytes() const override { return contents.known.size(); }

  std::string name;
  Bytes contents;
  /// Requests in flight that write to it.
  uint32_t writers = 0;
  /// Rises with each write, so that a request in flight can tell that one began meanwhile.
  uint32_t version = 0;
};

/// What a path leads to.
struct Inode {
  enum class Kind : uint8_t {
    Missing,
    BelowFile,  ///< One of the folders on the way is a file.
    Untyped,    ///< Taken to exist. Its first use decides what it is.
    File,
    Folder,       ///< It may hold anything.
    KnownFolder,  ///< The snippet made it, so it holds only what the snippet put there.
  };

  bool exists() const { return kind >= Kind::Untyped; }
  bool is_folder() const { return kind >= Kind::Folder; }

  Kind kind = Kind::Missing;
  File* file = nullptr;
};

/// A path that the run has looked at. A request changes it at once, and `previous` serves those that overtake it.
struct Entry final : js::Cell {
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  Inode current;
  /// --file names something in it.
  bool is_described = false;
  /// Set while the request that changed it may not yet have done so.
  std::optional<Inode> previous;
  /// Requests in flight that have looked at it and changed something, and so cannot be worked out again.
  uint32_t holders = 0;
  /// How often it has been created or removed.
  uint32_t changes = 0;
  /// Of a folder: those whose outcome rests on all that it holds.
  uint32_t listers = 0;
};

/// What open returned a descriptor for.
struct OpenFile final : js::Cell {
  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

  js::Value descriptor;
  /// Null for a folder.
  File* file = nullptr;
  size_t position = 0;
  bool reads = false;
  bool writes = false;
  bool appends = false;
  bool is_closed = false;
  /// A request on it is in flight.
  bool is_busy = false;
};

/// What a call needs a path to be. It decides what a path that nothing has described is taken to be.
enum class Expect : uint8_t {
  Anything,
  File,
  Folder,
  Target,   ///< A file that is about to be replaced, so nothing is assumed of it.
  Nothing,  ///< Free for something new.
};

class FileSystem final : public js::Cell {
 public:
  explicit FileSystem(js::Vm& vm);
  static FileSystem& of(js::Vm& vm);

  /// Throws for what is not a path. `name` is the argument's.
  js::Result<Path> to_path(js::Vm& vm, js::Value value, std::string_view name = "path");
  /// Null if the run has not looked at it.
  Entry* find(std::string_view resolved) const;
  /// Adds what the user's options, or else an assumption, say of a path whose folder is `parent`.
  Entry* discover(js::Vm& vm, const Path& path, Inode parent, Expect expect);
  /// The entries of a folder that the run has looked at, by name.
  std::vector<std::pair<std::string, Entry*>> children(std::string_view resolved) const;
  /// Whether the user's options leave room in a folder only for what the run already knows of.
  bool is_fully_described(js::Vm& vm, const Path& folder) const;
  /// Whether it is a folder that always exists, so that its own folder need not be looked at.
  bool is_root(std::string_view resolved) const;
  static File* make_file(js::Vm& vm, std::string name, Bytes contents);

  /// The random end of a temporary folder's name.
  std::string fresh_name() { return random_name(++m_fresh_names); }

  OpenFile* open(js::Vm& vm);
  /// Refuses a descriptor that the snippet did not open.
  OpenFile* find_open(js::Vm& vm, js::Value descriptor) const;

  void trace(js::Tracer& tracer) const override;
  bool traces_all_state() const override { return true; }

 private:
  std::string resolve(std::string_view path) const;
  void add_given(js::Vm& vm, const std::string& resolved, Inode inode);
  bool is_declared_missing(js::Vm& vm, const Path& path) const;

  std::string m_folder;
  std::map<std::string, Entry*, std::less<>> m_entries;
  std::vector<std::string> m_roots;
  /// The value that first gave each path with an unknown part. Another value could be another path, or the same.
  std::map<std::string, js::Value> m_undetermined;
  uint32_t m_fresh_names = 0;
  std::vector<OpenFile*> m_open;
  std::map<uint64_t, OpenFile*> m_open_by_descriptor;
};

}  // namespace tickorder::node
