// What matters of crypto is how long it takes, and where. Hashes and random bytes are unknown values of the right size.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/js/builtins/natives.h"
#include "model/loop/host_support.h"
#include "model/node/modules/buffer.h"
#include "model/node/modules/errors.h"
#include "model/node/modules/modules.h"
#include "model/node/modules/secrets.h"
#include "model/node/node_run.h"

namespace tickorder::node {

using namespace js;
using loop::Cost;
using loop::exported;

namespace {

/// From a fast processor to four threads that share two slow cores.
constexpr Cost kSpread{0.3, 1, 5};
constexpr Cost kSmallJob{0.005, 0.1, 0.9};
/// Milliseconds for each unit of scrypt's N * r * p.
constexpr double kScryptUnit = 0.0004;
constexpr double kRandomByte = 0.0000005;
constexpr int64_t kScryptMemory = int64_t{32} << 20;

struct Digest {
  std::string_view name;
  int bytes;
  /// Milliseconds for one round of PBKDF2.
  double round;
};
constexpr Digest kDigests[] = {{"md5", 16, 0.0004},     {"sha1", 20, 0.00026},  {"sha224", 28, 0.00026},
                               {"sha256", 32, 0.00026}, {"sha384", 48, 0.0006}, {"sha512", 64, 0.0006}};

Result<const Digest*> digest_argument(Vm& vm, Value given) {
  if (!given.is_string()) vm.refuse("a crypto call that names no digest");
  std::string name = given.as_string()->utf8();
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  const auto* found = std::ranges::find(kDigests, name, &Digest::name);
  if (found == std::end(kDigests)) vm.refuse("the digest " + name);
  return found;
}

/// Each version words the error for anything else in its own way.
Bytes data_argument(Vm& vm, Value value, Encoding encoding = Encoding::Utf8) {
  if (loop::is_text(value)) return Bytes::encode(vm, value, encoding);
  std::optional<Bytes> bytes = bytes_of(value);
  if (!bytes) vm.refuse("crypto input that is neither text nor a Buffer");
  return *bytes;
}

Recipe recipe_of(Vm& vm, std::string settings, Arguments inputs) {
  Recipe recipe;
  recipe.add(vm, {std::move(settings)});
  recipe.end_part();
  for (Value input : inputs) {
    recipe.add(vm, data_argument(vm, input));
    recipe.end_part();
  }
  return recipe;
}

int64_t count_argument(Vm& vm, Value value, std::string_view name) {
  if (value.is_unknown()) value = concretize(vm, value, name);
  if (!value.is_number() || !is_whole(value.as_number()) || value.as_number() < 1 || value.as_number() > INT32_MAX) {
    vm.refuse(fmt::format("a crypto call whose {} is not a whole number from 1 up", name));
  }
  return static_cast<int64_t>(value.as_number());
}

/// What a call computes.
struct Work {
  Cost cost;
  std::string_view label;
  int64_t size;
  Recipe recipe;

  Result<Value> result(Vm& vm) const { return make_buffer(vm, recipe.result(vm, label, size)); }
};

Result<Work> pbkdf2_work(Vm& vm, const Call& call) {
  int64_t rounds = count_argument(vm, call[2], "number of rounds");
  int64_t size = count_argument(vm, call[3], "key length");
  const Digest* digest = TRY(digest_argument(vm, call[4]));
  double blocks = std::ceil(static_cast<double>(size) / digest->bytes);
  return Work{kSmallJob + kSpread * (digest->round * blocks * static_cast<double>(rounds)), "derived key", size,
              recipe_of(vm, fmt::format("pbkdf2 {} {}", digest->name, rounds), call.arguments.first(2))};
}

Result<Work> scrypt_work(Vm& vm, const Call& call) {
  int64_t size = count_argument(vm, call[2], "key length");
  auto setting = [&](Key key, Key alias, int64_t usual) -> Result<int64_t> {
    Value given = TRY(loop::option(vm, call[3], key));
    if (given.is_undefined()) given = TRY(loop::option(vm, call[3], alias));
    return given.is_undefined() ? usual : count_argument(vm, given, key.utf8());
  };
  int64_t cost = TRY(setting("N"_key, "cost"_key, 16384));
  auto block = static_cast<double>(TRY(setting("r"_key, "blockSize"_key, 8)));
  auto lanes = static_cast<double>(TRY(setting("p"_key, "parallelization"_key, 1)));
  auto memory = static_cast<double>(TRY(setting("maxmem"_key, "maxmem"_key, kScryptMemory)));
  bool is_valid = cost > 1 && (cost & (cost - 1)) == 0 && std::log2(cost) < 16 * block &&
                  128 * block * (static_cast<double>(cost) + 2 + lanes) <= memory;
  if (!is_valid) vm.refuse("scrypt with settings that it rejects");
  return Work{kSmallJob + kSpread * (kScryptUnit * static_cast<double>(cost) * block * lanes), "derived key", size,
              recipe_of(vm, fmt::format("scrypt {} {} {}", cost, block, lanes), call.arguments.first(2))};
}

Result<Work> random_work(Vm& vm, const Call& call) {
  int64_t size = count_argument(vm, call[0], "size");
  return Work{kSmallJob + kSpread * (kRandomByte * static_cast<double>(size)), "random bytes", size};
}

using Planner = Result<Work> (*)(Vm&, const Call&);

template <Planner Plan>
Result<Value> at_once(Vm& vm, const Call& call) {
  Work work = TRY(Plan(vm, call));
  NodeRun::of(vm).clock().pass(work.cost);
  return work.result(vm);
}

template <Literal Api>
constexpr Origin kPoolJob{loop::JobKind::Callback, Api.text, "io-completes-in-poll"};

template <Planner Plan, Literal Api>
Result<Value> in_pool(Vm& vm, const Call& call) {
  Work work = TRY(Plan(vm, call));
  Value callback = call[call.size() - 1];
  if (!is_callable(callback)) vm.refuse(fmt::format("{} without a callback", Api.text));
  NodeRun& run = NodeRun::of(vm);
  std::array arguments{Value::null(), TRY(work.result(vm))};
  Task task = run.task(kPoolJob<Api>, callback, {}, arguments);
  if (run.recorder() && work.cost.least >= 1) {
    run.remark(task.job, "pool-order",
               fmt::format("it keeps a thread of the pool busy for {:.0f} to {:.0f} ms, while the loop goes on",
                           work.cost.least, work.cost.most));
  }
  run.submit({.cost = work.cost}, task);
  return Value();
}

Result<Value> random_bytes(Vm& vm, const Call& call) {
  return call[1].is_undefined() ? at_once<random_work>(vm, call) : in_pool<random_work, "crypto.randomBytes">(vm, call);
}

Result<Value> random_int(Vm& vm, const Call& call) {
  constexpr double kWidestRange = 0x1p48 - 1;
  Value least = call.size() > 1 ? call[0] : Value::integer(0);
  Value limit = call[call.size() > 1 ? 1 : 0];
  auto is_integer = [](Value value) { return value.is_number() && is_whole(value.as_number()); };
  if (call.size() > 2 || !is_integer(least) || !is_integer(limit) || limit.as_number() <= least.as_number() ||
      limit.as_number() - least.as_number() > kWidestRange) {
    vm.refuse("crypto.randomInt with a callback, or with a range that it rejects");
  }
  return unknown_number(vm, "random integer", least.as_number(), limit.as_number() - 1, true);
}

Result<Value> random_uuid(Vm& vm, const Call&) {
  return from_symbolic_text(
      vm, encode({.kind = Hole::Kind::Line, .label = "random UUID", .mask = "~~~~~~~~-~~~~-4~~~-~~~~-~~~~~~~~~~~~"}));
}

/// A Hash or an Hmac.
class Hasher final : public Object {
 public:
  Hasher(Object* prototype, const Digest* digest, Recipe recipe)
      : Object(prototype), m_digest(digest), m_recipe(std::move(recipe)) {}

  static Result<Value> update(Vm& vm, const Call& call) {
    Encoding encoding = call[1].is_string() ? TRY(to_encoding(vm, call[1])) : Encoding::Utf8;
    TRY(unfinished(vm, call))->m_recipe.add(vm, data_argument(vm, call[0], encoding));
    return call.self;
  }
  static Result<Value> digest(Vm& vm, const Call& call) {
    Hasher* self = TRY(unfinished(vm, call));
    const Digest* digest = std::exchange(self->m_digest, nullptr);
    Bytes bytes = self->m_recipe.result(vm, fmt::format("{} digest", digest->name), digest->bytes);
    std::optional<Encoding> encoding =
        call[0].is_string() ? find_encoding(vm, call[0].as_string()->utf8()) : std::nullopt;
    return encoding ? bytes.decode(vm, *encoding) : make_buffer(vm, bytes);
  }

  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    if (tracer.wants_scalars()) tracer.scalar(m_digest ? m_digest->bytes + m_recipe.hash() : 0);
  }
  bool traces_all_state() const override { return true; }

 private:
  static Result<Hasher*> unfinished(Vm& vm, const Call& call) {
    Hasher* self = TRY(self_as<Hasher>(vm, call));
    if (!self->m_digest) vm.refuse("a hash that is used after its digest");
    return self;
  }

  /// Null once the digest is taken.
  const Digest* m_digest;
  Recipe m_recipe;
};

constexpr Member kHasherMembers[] = {exported("update", 2, Hasher::update), exported("digest", 1, Hasher::digest)};
constinit const Builtin kHashPrototype{.path = "crypto:Hash.prototype", .members = kHasherMembers};
constinit const Builtin kHmacPrototype{.path = "crypto:Hmac.prototype", .members = kHasherMembers};

Result<Value> create_hash(Vm& vm, const Call& call) {
  return vm.make<Hasher>(vm.builtin(kHashPrototype), TRY(digest_argument(vm, call[0])), recipe_of(vm, "hash", {}));
}

Result<Value> create_hmac(Vm& vm, const Call& call) {
  return vm.make<Hasher>(vm.builtin(kHmacPrototype), TRY(digest_argument(vm, call[0])),
                         recipe_of(vm, "hmac", std::array{call[1]}));
}

Result<Value> timing_safe_equal(Vm& vm, const Call& call) {
  std::optional<Bytes> a = bytes_of(call[0]);
  std::optional<Bytes> b = bytes_of(call[1]);
  if (!a || !b || a->size() != b->size()) vm.refuse("timingSafeEqual of anything but two Buffers of one known length");
  return Value::boolean(TRY(buffers_equal(vm, call[0], call[1])));
}

constexpr Member kExports[] = {
    exported("createHash", 2, create_hash),
    exported("createHmac", 3, create_hmac),
    exported("pbkdf2", 6, in_pool<pbkdf2_work, "crypto.pbkdf2">),
    exported("pbkdf2Sync", 5, at_once<pbkdf2_work>),
    exported("randomBytes", 2, random_bytes),
    exported("randomInt", 3, random_int, kPure),
    exported("randomUUID", 1, random_uuid, kPure),
    exported("scrypt", 3, in_pool<scrypt_work, "crypto.scrypt">),
    exported("scryptSync", 3, at_once<scrypt_work>),
    exported("timingSafeEqual", 0, timing_safe_equal, kPure),
    object("webcrypto", kWebCrypto),
};
constexpr Member kWebMembers[] = {exported("randomUUID", 0, random_uuid, kPure)};

}  // namespace

constinit const Builtin kCryptoModule{.path = "crypto:", .members = kExports};
constinit const Builtin kWebCrypto{.path = "crypto", .members = kWebMembers};

}  // namespace tickorder::node
