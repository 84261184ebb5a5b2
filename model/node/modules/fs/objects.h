#pragma once

#include "model/node/modules/fs/file_system.h"

/// The objects that `fs` gives.
namespace tickorder::node {

/// `size` is a number or an unknown one. `path` is for a Stats that must yet learn whether it is of a file.
js::Object* make_stats(js::Vm& vm, Inode::Kind kind, js::Value size, std::string_view path);
/// `path.given` is its name, and `folder` what readdir was given.
js::Object* make_dirent(js::Vm& vm, Inode::Kind kind, const Path& path, js::Value folder);
/// The descriptor of a FileHandle, or `value` itself if it is a number. Undefined for anything else.
js::Value descriptor_of(js::Value value);
js::Object* make_file_handle(js::Vm& vm, OpenFile* file);

}  // namespace tickorder::node
