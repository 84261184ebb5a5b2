#pragma once

#include "model/node/modules/fs/operation.h"

/// What each `fs` function does, in any of its forms. Each is an Operation::Plan.
namespace tickorder::node::plans {

// contents.cpp
js::Result<> read_file(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> write_file(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> append_file(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> copy_file(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> open(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> close(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> sync(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> truncate(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> read(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> write(js::Vm& vm, Operation& operation, const js::Call& call);

// tree.cpp
js::Result<> access(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> chmod(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> realpath(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> exists(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> stat(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> lstat(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> fstat(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> readdir(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> mkdir(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> mkdtemp(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> rmdir(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> unlink(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> rm(js::Vm& vm, Operation& operation, const js::Call& call);
js::Result<> rename(js::Vm& vm, Operation& operation, const js::Call& call);

/// ENOENT or ENOTDIR, for a path that leads nowhere.
inline const Errno& why_absent(Inode inode) { return inode.kind == Inode::Kind::Missing ? kNoEntry : kNotDirectory; }

}  // namespace tickorder::node::plans
