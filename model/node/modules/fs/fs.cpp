#include "model/node/modules/fs/fs.h"
#include "model/node/modules/registry.h"

#include "model/loop/host_support.h"
#include "model/node/modules/fs/forms.h"
#include "model/node/modules/fs/plans.h"
#include "model/node/modules/promisify.h"
#include "model/node/modules/stream/file_streams.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using loop::exported;

namespace {

Result<Value> close_with_optional_callback(Vm& vm, const Call& call) {
  Value callback = call[1];
  if (callback.is_undefined() && !vm.has(differences::kBadCallbackHasItsOwnCode)) {
    callback = vm.function(
        "", 0, [](Vm&, const Call&) -> Result<Value> { return Value(); }, loop::kHarmless);
  }
  std::array arguments{call[0], callback};
  return callback_form<plans::close, "fs.close">(vm, {.arguments = arguments});
}

Value make_exists(Vm& vm) {
  Object* exists = vm.make<NativeFunction>(vm, "exists", 2, callback_form<plans::exists, "fs.exists">, kTakesUnknowns);
  set_promise_form(vm, exists, "exists", promise_form<plans::exists, "fs.exists">);
  return exists;
}

Value make_read(Vm& vm) {
  Object* read = vm.make<NativeFunction>(vm, "read", 6, callback_form<plans::read, "fs.read">, kTakesUnknowns);
  return name_results(vm, read, "bytesRead", "buffer");
}

Value make_write(Vm& vm) {
  Object* write = vm.make<NativeFunction>(vm, "write", 6, callback_form<plans::write, "fs.write">, kTakesUnknowns);
  return name_results(vm, write, "bytesWritten", "buffer");
}

constexpr Member kConstantMembers[] = {
    constant("F_OK", 0, kEnumerable),
    constant("R_OK", 4, kEnumerable),
    constant("W_OK", 2, kEnumerable),
    constant("X_OK", 1, kEnumerable),
};
constinit const Builtin kConstants{.path = "fs:constants", .members = kConstantMembers};

constexpr Member kExports[] = {
    exported("access", 3, callback_form<plans::access, "fs.access">),
    exported("appendFile", 4, callback_form<plans::append_file, "fs.appendFile">),
    exported("chmod", 3, callback_form<plans::chmod, "fs.chmod">),
    exported("close", 1, close_with_optional_callback),
    exported("copyFile", 4, callback_form<plans::copy_file, "fs.copyFile">),
    exported("createReadStream", 2, streams::create_read_stream),
    exported("createWriteStream", 2, streams::create_write_stream),
    object("ReadStream", streams::kReadStream, kPlain),
    object("WriteStream", streams::kWriteStream, kPlain),
    computed("exists", make_exists, kPlain),
    exported("fstat", 1, callback_form<plans::fstat, "fs.fstat">),
    exported("fsync", 2, callback_form<plans::sync, "fs.fsync">),
    exported("ftruncate", 1, callback_form<plans::truncate, "fs.ftruncate">),
    exported("lstat", 1, callback_form<plans::lstat, "fs.lstat">),
    exported("mkdir", 3, callback_form<plans::mkdir, "fs.mkdir">),
    exported("mkdtemp", 3, callback_form<plans::mkdtemp, "fs.mkdtemp">),
    exported("open", 4, callback_form<plans::open, "fs.open">),
    computed("read", make_read, kPlain),
    exported("readdir", 3, callback_form<plans::readdir, "fs.readdir">),
    exported("readFile", 3, callback_form<plans::read_file, "fs.readFile">),
    exported("rename", 3, callback_form<plans::rename, "fs.rename">),
    exported("rm", 3, callback_form<plans::rm, "fs.rm">),
    exported("rmdir", 3, callback_form<plans::rmdir, "fs.rmdir">),
    exported("stat", 1, callback_form<plans::stat, "fs.stat">),
    exported("truncate", 3, callback_form<plans::truncate, "fs.truncate">),
    exported("unlink", 2, callback_form<plans::unlink, "fs.unlink">),
    computed("write", make_write, kPlain),
    exported("writeFile", 4, callback_form<plans::write_file, "fs.writeFile">),
    exported("accessSync", 2, sync_form<plans::access>),
    exported("appendFileSync", 3, sync_form<plans::append_file>),
    exported("chmodSync", 2, sync_form<plans::chmod>),
    exported("closeSync", 1, sync_form<plans::close>),
    exported("copyFileSync", 3, sync_form<plans::copy_file>),
    exported("existsSync", 1, sync_form<plans::exists>),
    exported("fstatSync", 1, sync_form<plans::fstat>),
    exported("fsyncSync", 1, sync_form<plans::sync>),
    exported("ftruncateSync", 1, sync_form<plans::truncate>),
    exported("lstatSync", 1, sync_form<plans::lstat>),
    exported("mkdirSync", 2, sync_form<plans::mkdir>),
    exported("mkdtempSync", 2, sync_form<plans::mkdtemp>),
    exported("openSync", 3, sync_form<plans::open>),
    exported("readSync", 5, sync_form<plans::read>),
    exported("readdirSync", 2, sync_form<plans::readdir>),
    exported("readFileSync", 2, sync_form<plans::read_file>),
    exported("realpathSync", 2, sync_form<plans::realpath>),
    exported("renameSync", 2, sync_form<plans::rename>),
    exported("rmSync", 2, sync_form<plans::rm>),
    exported("rmdirSync", 2, sync_form<plans::rmdir>),
    exported("statSync", 1, sync_form<plans::stat>),
    exported("truncateSync", 2, sync_form<plans::truncate>),
    exported("unlinkSync", 1, sync_form<plans::unlink>),
    exported("writeSync", 5, sync_form<plans::write>),
    exported("writeFileSync", 3, sync_form<plans::write_file>),
    object("constants", kConstants, kEnumerable),
    computed(
        "promises",
        [](Vm& vm) -> Value {
          pay_for_loading(vm, "fs/promises");
          return vm.builtin(kFsPromisesModule);
        },
        kPlain),
};

constexpr Member kPromiseExports[] = {
    exported("access", 2, promise_form<plans::access, "fs.promises.access">),
    exported("appendFile", 3, promise_form<plans::append_file, "fs.promises.appendFile">),
    exported("chmod", 2, promise_form<plans::chmod, "fs.promises.chmod">),
    exported("copyFile", 3, promise_form<plans::copy_file, "fs.promises.copyFile">),
    exported("lstat", 1, promise_form<plans::lstat, "fs.promises.lstat">),
    exported("mkdir", 2, promise_form<plans::mkdir, "fs.promises.mkdir">),
    exported("mkdtemp", 2, promise_form<plans::mkdtemp, "fs.promises.mkdtemp">),
    exported("open", 3, promise_form<plans::open, "fs.promises.open">),
    exported("readdir", 2, promise_form<plans::readdir, "fs.promises.readdir">),
    exported("readFile", 2, promise_form<plans::read_file, "fs.promises.readFile">),
    exported("realpath", 2, promise_form<plans::realpath, "fs.promises.realpath">),
    exported("rename", 2, promise_form<plans::rename, "fs.promises.rename">),
    exported("rm", 2, promise_form<plans::rm, "fs.promises.rm">),
    exported("rmdir", 2, promise_form<plans::rmdir, "fs.promises.rmdir">),
    exported("stat", 1, promise_form<plans::stat, "fs.promises.stat">),
    exported("truncate", 1, promise_form<plans::truncate, "fs.promises.truncate">),
    exported("unlink", 1, promise_form<plans::unlink, "fs.promises.unlink">),
    exported("writeFile", 3, promise_form<plans::write_file, "fs.promises.writeFile">),
    object("constants", kConstants, kPlain),
};

}  // namespace

constinit const Builtin kFsModule{.path = "fs:", .members = kExports};
constinit const Builtin kFsPromisesModule{.path = "fs:promises", .members = kPromiseExports};

}  // namespace tickorder::node
