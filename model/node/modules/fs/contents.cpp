// The calls that open, read and write files.

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/typed_array.h"
#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/fs/objects.h"
#include "model/node/modules/fs/plans.h"
#include "model/node/modules/signals.h"
#include "model/node/node_run.h"
#include "model/runtimes/differences.h"

namespace tickorder::node::plans {

using namespace js;
using Kind = Inode::Kind;

namespace {

/// How much one trip reads or writes.
constexpr size_t kChunk = size_t{512} << 10;
constexpr size_t kOldPromiseChunk = size_t{16} << 10;
constexpr size_t kOldestCallbackChunk = size_t{8} << 10;

struct Flags {
  bool reads = false;
  bool writes = false;
  bool creates = false;
  bool truncates = false;
  bool appends = false;
  bool is_exclusive = false;
};

Flags parse_flags(Vm& vm, Value given, std::string_view fallback) {
  constexpr std::string_view kKnown[] = {"r", "r+", "w", "wx", "w+", "wx+", "a", "ax", "a+", "ax+"};
  std::string text = given.is_nullish() ? std::string(fallback) : given.is_string() ? given.as_string()->utf8() : "";
  if (std::find(std::begin(kKnown), std::end(kKnown), text) == std::end(kKnown)) {
    vm.refuse("file flags other than r, w or a, with x and +");
  }
  bool is_both = text.ends_with('+');
  char mode = text[0];
  return {mode == 'r' || is_both,           mode != 'r' || is_both, mode != 'r', mode == 'w', mode == 'a',
          text.size() > 1 && text[1] == 'x'};
}

/// Gives a file or a folder, or fails the operation.
Inode open_path(Vm& vm, Operation& operation, const Path& path, Flags flags) {
  auto fail = [&](const Errno& failure) {
    (void)operation.fail(failure, "open", path.given);
    return Inode();
  };
  if (const Errno* failure = operation.check_folder_of(vm, path)) return fail(*failure);
  Inode joined = flags.creates && !flags.is_exclusive ? operation.join_creation(vm, path, false) : Inode();
  Expect expect = flags.is_exclusive ? Expect::Nothing : flags.truncates ? Expect::Target : Expect::File;
  Inode inode = joined.exists() ? joined : operation.look(vm, path, expect);
  if (inode.exists() && flags.is_exclusive) return fail(kExists);
  if (inode.is_folder()) return flags.writes ? fail(kIsDirectory) : inode;
  if (!inode.exists()) {
    if (!flags.creates) return fail(why_absent(inode));
    inode = {Kind::File, FileSystem::make_file(vm, path.shown, {})};
    operation.change(vm, path, inode);
  }
  if (flags.truncates) operation.write(vm, inode.file, {});
  return inode;
}

struct WholeFileOptions {
  std::optional<Encoding> encoding;
  Value flag;
};

/// The options of readFile and writeFile: an encoding, or an object.
Result<WholeFileOptions> read_options(Vm& vm, Operation& operation, Value given) {
  if (!given.is_nullish() && !given.is_object() && !given.is_string()) vm.refuse("fs options that are not an object");
  for (Key key : {"flush"_key, "buffer"_key}) TRY(loop::refuse_option(vm, given, key, "fs"));
  WholeFileOptions options{.flag = TRY(loop::option(vm, given, "flag"_key))};
  Value name = given.is_object() ? TRY(loop::option(vm, given, "encoding"_key)) : given;
  if (to_boolean(vm, name)) {
    options.encoding = find_encoding(vm, TRY(to_utf8(vm, name)));
    if (!options.encoding) vm.refuse("the encoding " + describe(vm, name));
  }
  if (operation.form() != Form::Sync) operation.signal = TRY(signal_option(vm, given));
  return options;
}

bool is_aborted(const Operation& operation) { return operation.signal && operation.signal->is_aborted(); }

int chunks_in(const Bytes& bytes, size_t chunk) {
  return bytes.is_known() ? static_cast<int>((bytes.known.size() + chunk - 1) / chunk) : 1;
}

int count_reads(Vm& vm, Form form, const Bytes& bytes) {
  if (form == Form::Promise && vm.has(differences::kFsPromisesUseSmallChunks)) {
    return chunks_in(bytes, kOldPromiseChunk) + 1;
  }
  bool is_small = bytes.known.size() > kOldestCallbackChunk && vm.has(differences::kReadFileUsesSmallChunks);
  return std::max(1, chunks_in(bytes, is_small ? kOldestCallbackChunk : kChunk));
}

int count_writes(Vm& vm, Form form, const Bytes& bytes) {
  if (form == Form::Callback) return 1;
  bool is_small = bytes.known.size() > kOldPromiseChunk && vm.has(differences::kFsPromisesUseSmallChunks);
  return chunks_in(bytes, is_small ? kOldPromiseChunk : kChunk);
}

Result<Bytes> data_argument(Vm& vm, Form form, Value data, Encoding encoding, std::string_view name) {
  if (std::optional<Bytes> bytes = bytes_of(data)) return *bytes;
  if (loop::is_text(data) || vm.has(differences::kFsWritesAnyValue))
    return Bytes::encode(vm, TRY(to_text(vm, data)), encoding);
  if (data.is_object() && (form == Form::Promise || TRY(has_own_property(vm, data.as_object(), "toString"_key)))) {
    vm.refuse("writing an object or an iterable to a file");
  }
  return invalid_argument_type(vm, name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
}

/// Writes at `position`, or else at the descriptor's own, which moves.
Result<> write_at(Vm& vm, Operation& operation, OpenFile* open, const Bytes& data, std::optional<size_t> position) {
  if (!open->writes) vm.refuse("writing to a file that is open for reading");
  File* file = open->file;
  size_t start = position.value_or(open->position);
  bool is_at_end = file->contents.is_known() ? start == file->contents.known.size() : start == SIZE_MAX;
  if (open->appends || is_at_end) {
    operation.append(vm, file, data);
  } else if (file->contents.is_known() && data.is_known() && start < file->contents.known.size()) {
    operation.write(vm, file, {std::string(file->contents.known).replace(start, data.known.size(), data.known)});
  } else {
    vm.refuse("writing into unknown contents, or past the end of a file");
  }
  // The end of unknown contents has no number.
  size_t end = file->contents.is_known() ? file->contents.known.size() : SIZE_MAX;
  if (!position) open->position = open->appends || is_at_end ? end : start + data.known.size();
  return {};
}

/// Descriptors 1 and 2 are the snippet's output.
bool write_to_output(Vm& vm, Operation& operation, Value descriptor, const Bytes& data) {
  if (descriptor != Value::integer(1) && descriptor != Value::integer(2)) return false;
  if (operation.form() != Form::Sync) vm.refuse("writing to standard output from the thread pool");
  loop::Stream stream = descriptor.as_int() == 1 ? loop::Stream::Stdout : loop::Stream::Stderr;
  NodeRun::of(vm).write(stream, symbolic_text(vm, data.decode(vm)));
  return true;
}

Result<> write_whole(Vm& vm, Operation& operation, const Call& call, std::string_view default_flag) {
  Form form = operation.form();
  WholeFileOptions options = TRY(read_options(vm, operation, call[2]));
  Bytes data = TRY(data_argument(vm, form, call[1], options.encoding.value_or(Encoding::Utf8), "data"));
  if (is_aborted(operation)) return {};
  if (Value descriptor = descriptor_of(call[0]); !descriptor.is_undefined()) {
    if (write_to_output(vm, operation, descriptor, data)) return {};
    operation.trips = count_writes(vm, form, data);
    if (operation.trips == 0 && form == Form::Promise) vm.refuse("writing nothing to a FileHandle");
    return write_at(vm, operation, operation.use_descriptor(vm, descriptor), data, std::nullopt);
  }
  Flags flags = parse_flags(vm, options.flag, default_flag);
  if (!flags.creates) vm.refuse("writeFile with the flag r or r+");
  File* file = open_path(vm, operation, TRY(operation.path(vm, call[0])), flags).file;
  if (!file) return {};
  operation.append(vm, file, data);
  if (form == Form::Sync) return {};
  int writes = count_writes(vm, form, data);
  operation.trips = writes <= 1 && vm.has(differences::kWholeFilesTakeOneTrip) ? 1 : writes + 2;
  return {};
}

Result<std::optional<size_t>> position_argument(Vm& vm, Value given) {
  if (given.is_nullish() || given == Value::integer(-1)) return std::optional<size_t>();
  return std::optional<size_t>(TRY(validate_integer(vm, given, "position", 0, INT32_MAX)));
}

/// The part of `size` bytes that an offset and a length pick out.
Result<std::pair<size_t, size_t>> range_arguments(Vm& vm, Value offset_given, Value length_given, size_t size) {
  if (offset_given.is_object()) vm.refuse("fs.read or fs.write with an options object");
  double offset = TRY(to_integer(vm, offset_given));
  double length = length_given.is_nullish() ? static_cast<double>(size) - offset : TRY(to_integer(vm, length_given));
  if (offset < 0 || length <= 0 || offset + length > static_cast<double>(size)) {
    vm.refuse("fs.read or fs.write of no bytes, or outside its buffer");
  }
  return std::pair(static_cast<size_t>(offset), static_cast<size_t>(length));
}

/// A promise gives `{ bytesRead, buffer }` or `{ bytesWritten, buffer }`, and a callback the same two values.
Result<> succeed_with_count(Vm& vm, Operation& operation, Key name, Value count, Value buffer) {
  if (operation.form() != Form::Promise) return operation.succeed({count, buffer});
  Object* result = vm.has(differences::kFsResultsHaveNoPrototype) ? vm.object(nullptr) : vm.object();
  result->put(vm, name, count);
  result->put(vm, "buffer"_key, buffer);
  return operation.succeed({result});
}

}  // namespace

Result<> read_file(Vm& vm, Operation& operation, const Call& call) {
  Form form = operation.form();
  WholeFileOptions options = TRY(read_options(vm, operation, call[1]));
  if (is_aborted(operation)) return {};
  if (Value descriptor = descriptor_of(call[0]); !descriptor.is_undefined()) {
    OpenFile* open = operation.use_descriptor(vm, descriptor);
    if (form == Form::Callback || !open->file || !open->reads || open->position != 0) {
      vm.refuse("readFile of a descriptor, other than a file's from its start with no callback");
    }
    open->position = open->file->contents.is_known() ? open->file->contents.known.size() : SIZE_MAX;
    if (form == Form::Promise) operation.trips = 1 + count_reads(vm, form, open->file->contents);
    return operation.succeed_with_contents(open->file, options.encoding);
  }
  Flags flags = parse_flags(vm, options.flag, "r");
  if (flags.creates) vm.refuse("readFile with a flag that creates the file");
  Inode inode = open_path(vm, operation, TRY(operation.path(vm, call[0])), flags);
  if (!inode.exists()) return {};
  if (form != Form::Sync) {
    int reads = inode.file ? count_reads(vm, form, inode.file->contents) : 1;
    bool is_merged = vm.has(differences::kWholeFilesTakeOneTrip);
    // Open, fstat, each read, close. Where one trip can do them all, a large file still has the first two done in one.
    operation.trips = !is_merged ? reads + 3 : reads > 1 ? reads + 2 : 1;
    operation.trips_if_aborted = is_merged ? 1 : form == Form::Promise ? 2 : 3;
  }
  return inode.file ? operation.succeed_with_contents(inode.file, options.encoding)
                    : operation.fail(kIsDirectory, "read");
}

Result<> write_file(Vm& vm, Operation& operation, const Call& call) { return write_whole(vm, operation, call, "w"); }
Result<> append_file(Vm& vm, Operation& operation, const Call& call) { return write_whole(vm, operation, call, "a"); }

Result<> copy_file(Vm& vm, Operation& operation, const Call& call) {
  Path from = TRY(operation.path(vm, call[0], "src"));
  Path to = TRY(operation.path(vm, call[1], "dest"));
  if (to_boolean(vm, call[2])) vm.refuse("copyFile with a mode");
  Inode source = operation.look(vm, from, Expect::File);
  if (!source.exists()) return operation.fail(why_absent(source), "copyfile", from.given, to.given);
  if (const Errno* failure = operation.check_folder_of(vm, to))
    return operation.fail(*failure, "copyfile", from.given, to.given);
  if (from.resolved == to.resolved) return {};
  File* target = source.file ? open_path(vm, operation, to, parse_flags(vm, {}, "w")).file : nullptr;
  if (!target) vm.refuse("copyFile from or to a folder");
  operation.append(vm, target, operation.read(vm, source.file));
  return {};
}

Result<> open(Vm& vm, Operation& operation, const Call& call) {
  Path path = TRY(operation.path(vm, call[0]));
  Flags flags = parse_flags(vm, call[1], "r");
  Inode inode = open_path(vm, operation, path, flags);
  if (!inode.exists()) return {};
  OpenFile* open = FileSystem::of(vm).open(vm);
  open->file = inode.file;
  open->reads = flags.reads;
  open->writes = flags.writes;
  open->appends = flags.appends;
  return operation.succeed({operation.form() == Form::Promise ? make_file_handle(vm, open) : open->descriptor});
}

Result<> close(Vm& vm, Operation& operation, const Call& call) {
  operation.use_descriptor(vm, descriptor_of(call[0]))->is_closed = true;
  return {};
}

Result<> sync(Vm& vm, Operation& operation, const Call& call) {
  operation.use_descriptor(vm, descriptor_of(call[0]));
  return {};
}

Result<> truncate(Vm& vm, Operation& operation, const Call& call) {
  File* file = nullptr;
  if (Value descriptor = descriptor_of(call[0]); !descriptor.is_undefined()) {
    OpenFile* open = operation.use_descriptor(vm, descriptor);
    if (!open->writes) vm.refuse("truncating a file that is open for reading");
    file = open->file;
  } else {
    file = open_path(vm, operation, TRY(operation.path(vm, call[0])), parse_flags(vm, {}, "r+")).file;
    if (!file) return {};
    operation.trips = 3;
  }
  size_t length = call[1].is_undefined() ? 0 : TRY(validate_integer(vm, call[1], "len", 0, INT32_MAX));
  Bytes contents = operation.read(vm, file);
  if (length > kChunk || (length > 0 && !contents.is_known()))
    vm.refuse("truncating unknown contents, or to a great length");
  contents.known.resize(length);
  operation.write(vm, file, {contents.known});
  return {};
}

Result<> read(Vm& vm, Operation& operation, const Call& call) {
  OpenFile* open = operation.use_descriptor(vm, descriptor_of(call[0]));
  auto* buffer = as<TypedArray>(call[1]);
  if (!buffer || call.size() < 4 || !open->file || !open->reads) {
    vm.refuse("fs.read, other than from a readable file with a buffer, an offset and a length");
  }
  auto [offset, length] = TRY(range_arguments(vm, call[2], call[3], buffer->bytes().size()));
  std::optional<size_t> position = TRY(position_argument(vm, call[4]));
  Bytes contents = operation.read(vm, open->file);
  if (!contents.is_known()) {
    vm.refuse("fs.read of " + name_of_unknown(vm, contents.unknown), "give the file's contents with --file PATH=TEXT");
  }
  size_t start = std::min(position.value_or(open->position), contents.known.size());
  std::string part = contents.known.substr(start, length);
  std::copy(part.begin(), part.end(), buffer->bytes().subspan(offset).begin());
  if (!position) open->position = start + part.size();
  return succeed_with_count(vm, operation, "bytesRead"_key, index_value(part.size()), buffer);
}

Result<> write(Vm& vm, Operation& operation, const Call& call) {
  bool is_text = !bytes_of(call[1]);
  Encoding encoding = is_text && call[3].is_string() ? TRY(to_encoding(vm, call[3])) : Encoding::Utf8;
  Bytes data = TRY(data_argument(vm, operation.form(), call[1], encoding, "buffer"));
  if (!is_text && (data.is_known() || call.size() > 2)) {
    auto [offset, length] = TRY(range_arguments(vm, call[2], call[3], data.known.size()));
    data.known = data.known.substr(offset, length);
  }
  if (!write_to_output(vm, operation, call[0], data)) {
    std::optional<size_t> position = TRY(position_argument(vm, call[is_text ? 2 : 4]));
    TRY(write_at(vm, operation, operation.use_descriptor(vm, descriptor_of(call[0])), data, position));
  }
  return succeed_with_count(vm, operation, "bytesWritten"_key, data.size(), call[1]);
}

}  // namespace tickorder::node::plans
