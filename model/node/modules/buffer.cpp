#include "model/node/modules/buffer.h"

#include <fmt/core.h>

#include "model/js/builtins/natives.h"
#include "model/js/builtins/typed_array.h"
#include "model/loop/console/inspect.h"
#include "model/loop/host_support.h"
#include "model/node/modules/buffer_editing.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/secrets.h"
#include "model/runtimes/differences.h"

namespace tickorder::node {

using namespace js;
using enum ElementType;
using loop::exported;
using loop::kHarmless;

namespace {

extern const Builtin kBufferPrototype;

/// buffer.INSPECT_MAX_BYTES.
constexpr size_t kPrintedBytes = 50;

class KnownBuffer final : public TypedArray, public loop::Printable {
 public:
  KnownBuffer(Vm& vm, ArrayBuffer* buffer, size_t offset, size_t length)
      : TypedArray(vm.builtin(kBufferPrototype), ElementType::Uint8, buffer, offset, length) {}

  Result<Value> printed_form(Vm& vm) override {
    std::string text;
    for (uint8_t byte : bytes().first(std::min(length(), kPrintedBytes))) text += fmt::format(" {:02x}", byte);
    if (size_t rest = length() - std::min(length(), kPrintedBytes); rest > 0) {
      text += vm.has(differences::kBuffersHideTheirLength)
                  ? " ... "
                  : fmt::format(" ... {} more byte{}", rest, rest > 1 ? "s" : "");
    }
    return vm.string(fmt::format("<Buffer{}>", text.empty() ? " " : text));
  }
  bool traces_all_state() const override { return true; }
};

class UnknownBuffer final : public Object, public loop::Printable {
 public:
  UnknownBuffer(Vm& vm, Bytes bytes)
      : Object(vm.builtin(kBufferPrototype), ObjectKind::Exotic), m_bytes(std::move(bytes)) {}

  const Bytes& bytes() const { return m_bytes; }

  Result<Value> get_for(Vm& vm, Key key, Value receiver) override {
    if (key == "length"_key || key == "byteLength"_key) return m_bytes.size();
    if (key == "@@toStringTag"_key) return vm.string("Uint8Array");
    bool ignores_bytes = key == "toString"_key || key == "equals"_key || key == "constructor"_key ||
                         !TRY(has_property(vm, key)) || TRY(vm.builtin(kObjectPrototype)->has_property(vm, key));
    if (!ignores_bytes) refuse(vm, key.utf8());
    return Object::get_for(vm, key, receiver);
  }
  Result<std::optional<PropertyDescriptor>> get_own_property(Vm& vm, Key key) override {
    if (key.is_index()) refuse(vm, "a byte");
    return Object::get_own_property(vm, key);
  }
  Result<std::vector<Key>> own_keys(Vm& vm) override { refuse(vm, "the bytes"); }

  Result<Value> printed_form(Vm& vm) override {
    return from_symbolic_text(vm, fmt::format("<Buffer {}>", symbolic_text(vm, m_bytes.decode(vm, Encoding::Hex))));
  }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    m_bytes.trace(tracer);
  }
  bool traces_all_state() const override { return true; }

 private:
  [[noreturn]] void refuse(Vm& vm, std::string_view what) const {
    vm.refuse(fmt::format("{} of a Buffer that holds {}", what, name_of_unknown(vm, m_bytes.unknown)),
              "give a file's contents with --file PATH=TEXT");
  }

  Bytes m_bytes;
};

Result<Bytes> bytes_argument(Vm& vm, Value value) {
  if (std::optional<Bytes> bytes = bytes_of(value)) return *bytes;
  vm.refuse("something other than a Buffer where a Buffer is due");
}

Result<std::string> known_bytes_argument(Vm& vm, Value value) {
  Bytes bytes = TRY(bytes_argument(vm, value));
  if (!bytes.is_known()) vm.refuse("the bytes of " + name_of_unknown(vm, bytes.unknown));
  return std::move(bytes.known);
}

/// Buffer's methods take an empty name for UTF-8.
Result<Encoding> optional_encoding(Vm& vm, Value name) {
  return to_encoding(vm, to_boolean(vm, name) ? name : Value());
}

Result<Value> view_of(Vm& vm, ArrayBuffer* buffer, Value offset_argument, Value length_argument) {
  auto size = static_cast<double>(buffer->bytes().size());
  double offset = TRY(to_integer(vm, offset_argument));
  double length = length_argument.is_undefined() ? size - offset : TRY(to_integer(vm, length_argument));
  if (offset < 0 || length < 0 || offset + length > size) vm.refuse("a Buffer outside the bounds of its ArrayBuffer");
  return vm.make<KnownBuffer>(vm, buffer, static_cast<size_t>(offset), static_cast<size_t>(length));
}

Result<Value> buffer_from(Vm& vm, const Call& call) {
  Value source = call[0];
  if (loop::is_text(source)) return make_buffer(vm, Bytes::encode(vm, source, TRY(optional_encoding(vm, call[1]))));
  if (auto* buffer = as<ArrayBuffer>(source)) return view_of(vm, buffer, call[1], call[2]);
  if (is_buffer(source)) return make_buffer(vm, *bytes_of(source));
  if (!as<Array>(source) && !as<TypedArray>(source)) vm.refuse("Buffer.from of anything but text, bytes or an array");
  std::string bytes;
  for (Value item : TRY(list_from_array_like(vm, source))) bytes += static_cast<char>(TRY(to_int32(vm, item)));
  return make_buffer(vm, {bytes});
}

/// The inherited methods of typed arrays make their results with this. Any other call is deprecated, and warns.
Result<Value> construct_buffer(Vm& vm, const Call& call) {
  if (!as<ArrayBuffer>(call[0])) vm.refuse("the deprecated Buffer constructor");
  return buffer_from(vm, call);
}

Result<Value> buffer_alloc(Vm& vm, const Call& call) {
  if (!call[0].is_int() || call[0].as_int() < 0) vm.refuse("Buffer.alloc of anything but a whole number from 0 up");
  ArrayBuffer* buffer = TRY(ArrayBuffer::create(vm, call[0].as_int()));
  Value made = vm.make<KnownBuffer>(vm, buffer, 0, buffer->bytes().size());
  std::array arguments{call[1], call[2].is_string() ? call[2] : Value()};
  return call[1].is_undefined() ? made : buffer_fill(vm, {.self = made, .arguments = arguments});
}

Result<Value> buffer_concat(Vm& vm, const Call& call) {
  if (!as<Array>(call[0])) return invalid_argument_type(vm, "list", "an instance of Array", call[0]);
  Bytes all;
  for (Value part : TRY(list_from_array_like(vm, call[0]))) all.append(vm, TRY(bytes_argument(vm, part)));
  if (!call[1].is_undefined() && !strictly_equal(vm, call[1], all.size())) {
    bool is_shorter = all.is_known() && call[1].is_int() && static_cast<size_t>(call[1].as_int()) < all.known.size();
    if (!is_shorter) vm.refuse("Buffer.concat to a greater or unknown length");
    all.known.resize(call[1].as_int());
  }
  return make_buffer(vm, all);
}

Result<Value> buffer_byte_length(Vm& vm, const Call& call) {
  if (loop::is_text(call[0])) return Bytes::encode(vm, call[0], TRY(optional_encoding(vm, call[1]))).size();
  return TRY(bytes_argument(vm, call[0])).size();
}

Result<Value> buffer_is_buffer(Vm&, const Call& call) { return Value::boolean(is_buffer(call[0])); }

Result<Value> buffer_is_encoding(Vm& vm, const Call& call) {
  return Value::boolean(call[0].is_string() && find_encoding(vm, call[0].as_string()->utf8()));
}

Result<Value> buffer_to_string(Vm& vm, const Call& call) {
  Encoding encoding = TRY(to_encoding(vm, call[0]));
  if (call[1].is_undefined() && call[2].is_undefined()) return TRY(bytes_argument(vm, call.self)).decode(vm, encoding);
  std::string bytes = TRY(known_bytes_argument(vm, call.self));
  auto size = static_cast<double>(bytes.size());
  double start = std::clamp(TRY(to_integer(vm, call[1])), 0.0, size);
  double end = call[2].is_undefined() ? size : std::clamp(TRY(to_integer(vm, call[2])), start, size);
  return Bytes{bytes.substr(static_cast<size_t>(start), static_cast<size_t>(end - start))}.decode(vm, encoding);
}

Result<Value> buffer_to_json(Vm& vm, const Call& call) {
  Array* data = vm.array();
  for (char byte : TRY(known_bytes_argument(vm, call.self))) data->push(vm, Value::integer(static_cast<uint8_t>(byte)));
  Object* json = vm.object();
  json->put(vm, "type"_key, vm.string("Buffer"));
  json->put(vm, "data"_key, data);
  return json;
}

Result<Value> buffer_equals(Vm& vm, const Call& call) {
  return Value::boolean(TRY(buffers_equal(vm, call.self, call[0])));
}

Result<Value> compare_buffers(Vm& vm, Value a, Value b) {
  int order = TRY(known_bytes_argument(vm, a)).compare(TRY(known_bytes_argument(vm, b)));
  return Value::integer(std::clamp(order, -1, 1));
}

Result<Value> buffer_compare(Vm& vm, const Call& call) { return compare_buffers(vm, call[0], call[1]); }

Result<Value> buffer_compare_to(Vm& vm, const Call& call) {
  if (call.size() > 1) vm.refuse("comparing parts of Buffers");
  return compare_buffers(vm, call.self, call[0]);
}

Result<Value> buffer_subarray(Vm& vm, const Call& call) {
  TypedArray* self = TRY(self_as<TypedArray>(vm, call));
  uint64_t start = TRY(to_relative_index(vm, call[0], self->length(), 0));
  uint64_t end = std::max(start, TRY(to_relative_index(vm, call[1], self->length(), self->length())));
  return vm.make<KnownBuffer>(vm, self->buffer(), self->byte_offset() + start, end - start);
}

Result<Value> buffer_index_of(Vm& vm, const Call& call) {
  std::string bytes = TRY(known_bytes_argument(vm, call.self));
  if (call.size() > 2 || call[1].is_string()) vm.refuse("searching a Buffer with an encoding");
  std::string wanted = call[0].is_number()   ? std::string(1, static_cast<char>(wrap_to_int32(call[0].as_number())))
                       : call[0].is_string() ? call[0].as_string()->utf8()
                                             : TRY(known_bytes_argument(vm, call[0]));
  size_t found = bytes.find(wanted, TRY(to_relative_index(vm, call[1], bytes.size(), 0)));
  return found == std::string::npos ? Value::integer(-1) : index_value(found);
}

Result<Value> buffer_includes(Vm& vm, const Call& call) {
  return Value::boolean(TRY(buffer_index_of(vm, call)).as_number() >= 0);
}

constexpr Member kStatics[] = {
    exported("from", 3, buffer_from, kHarmless),
    exported("alloc", 3, buffer_alloc, kPure),
    exported("isBuffer", 1, buffer_is_buffer, kHarmless),
    exported("isEncoding", 1, buffer_is_encoding, kPure),
    exported("compare", 2, buffer_compare, kPure),
    exported("concat", 2, buffer_concat, kHarmless),
    exported("byteLength", 2, buffer_byte_length, kHarmless),
};

constexpr Member kMembers[] = {
    object("constructor", kBuffer),
    exported("toString", 3, buffer_to_string, kPure),
    exported("equals", 1, buffer_equals, kPure),
    exported("indexOf", 3, buffer_index_of, kPure),
    exported("includes", 3, buffer_includes, kPure),
    exported("toJSON", 0, buffer_to_json, kPure),
    exported("subarray", 2, buffer_subarray, kPure),
    exported("slice", 2, buffer_subarray, kPure),
    exported("compare", 5, buffer_compare_to, kPure),
    exported("write", 4, buffer_write, kNoTraits),
    exported("fill", 4, buffer_fill, kNoTraits),
    exported("copy", 4, buffer_copy, kNoTraits),
    exported("readUInt8", 0, buffer_read_number<Uint8>, kPure),
    exported("writeUInt8", 1, buffer_write_number<Uint8>, kNoTraits),
    exported("readInt8", 0, buffer_read_number<Int8>, kPure),
    exported("writeInt8", 1, buffer_write_number<Int8>, kNoTraits),
    exported("readUInt16LE", 0, buffer_read_number<Uint16>, kPure),
    exported("writeUInt16LE", 1, buffer_write_number<Uint16>, kNoTraits),
    exported("readUInt16BE", 0, buffer_read_number<Uint16, std::endian::big>, kPure),
    exported("writeUInt16BE", 1, buffer_write_number<Uint16, std::endian::big>, kNoTraits),
    exported("readInt16LE", 0, buffer_read_number<Int16>, kPure),
    exported("writeInt16LE", 1, buffer_write_number<Int16>, kNoTraits),
    exported("readInt16BE", 0, buffer_read_number<Int16, std::endian::big>, kPure),
    exported("writeInt16BE", 1, buffer_write_number<Int16, std::endian::big>, kNoTraits),
    exported("readUInt32LE", 0, buffer_read_number<Uint32>, kPure),
    exported("writeUInt32LE", 1, buffer_write_number<Uint32>, kNoTraits),
    exported("readUInt32BE", 0, buffer_read_number<Uint32, std::endian::big>, kPure),
    exported("writeUInt32BE", 1, buffer_write_number<Uint32, std::endian::big>, kNoTraits),
    exported("readInt32LE", 0, buffer_read_number<Int32>, kPure),
    exported("writeInt32LE", 1, buffer_write_number<Int32>, kNoTraits),
    exported("readInt32BE", 0, buffer_read_number<Int32, std::endian::big>, kPure),
    exported("writeInt32BE", 1, buffer_write_number<Int32, std::endian::big>, kNoTraits),
};
constinit const Builtin kBufferPrototype{
    .path = "Buffer.prototype", .inherits = &kUint8ArrayPrototype, .members = kMembers};

constexpr Member kExports[] = {object("Buffer", kBuffer, kPlain)};

}  // namespace

constinit const Builtin kBuffer{.path = "Buffer",
                                .inherits = &kUint8Array,
                                .members = kStatics,
                                .code = construct_buffer,
                                .length = 3,
                                .prototype = &kBufferPrototype};
constinit const Builtin kBufferModule{.path = "buffer:", .members = kExports};

Result<Value> make_buffer(Vm& vm, const Bytes& bytes) {
  if (!bytes.is_known()) return vm.make<UnknownBuffer>(vm, bytes);
  ArrayBuffer* buffer = TRY(ArrayBuffer::create(vm, bytes.known.size()));
  std::copy(bytes.known.begin(), bytes.known.end(), buffer->bytes().begin());
  return vm.make<KnownBuffer>(vm, buffer, 0, bytes.known.size());
}

std::optional<Bytes> bytes_of(Value value) {
  if (auto* unknown = as<UnknownBuffer>(value)) return unknown->bytes();
  auto* array = as<TypedArray>(value);
  if (!array) return std::nullopt;
  return Bytes{std::string(array->bytes().begin(), array->bytes().end())};
}

Result<bool> buffers_equal(Vm& vm, Value a, Value b) {
  std::optional<bool> outcome = secrets_equal(vm, TRY(bytes_argument(vm, a)), TRY(bytes_argument(vm, b)));
  return outcome ? *outcome : TRY(known_bytes_argument(vm, a)) == TRY(known_bytes_argument(vm, b));
}

bool is_buffer(Value value) { return as<KnownBuffer>(value) || as<UnknownBuffer>(value); }

}  // namespace tickorder::node
