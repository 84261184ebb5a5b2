#include "model/js/tests/evaluate.h"

namespace tickorder::js {
namespace {

/// What the body of a function returns.
std::string run(const std::string& body, const Limits& limits = {}) {
  return evaluate("(() => {" + body + "})()", kNewestNode, limits);
}

TEST_CASE("steps are limited") {
  const char* loop = "const all = []; while (all.length < {}) all.push(0); return all.length";
  CHECK(run(fmt::format(fmt::runtime(loop), 400), {.steps = 1000}) == "400");
  CHECK(run(fmt::format(fmt::runtime(loop), 1000), {.steps = 1000}) == "limit: the snippet takes more than 1000 steps");
}

TEST_CASE("processor time is limited, and earlier runs count") {
  const char* loop = "const all = []; while (all.length < 10000) all.push(0); return all.length";
  CHECK(run(loop) == "10000");
  CHECK(run(loop, {.seconds_used = 2}) == "limit: the snippet computes for more than 2 s");
}

TEST_CASE("memory is limited, and garbage does not count") {
  Limits small{.heap_bytes = 4 << 20};
  const char* refusal = "limit: the snippet needs more than 4 MiB of memory";
  CHECK(run("let list; for (let i = 0; i < 5e4; i++) list = {list, i}; return list.i", small) == "49999");
  CHECK(run("let list; for (let i = 0; i < 1e5; i++) list = {list, i}", small) == refusal);
  CHECK(run("let last; for (let i = 0; i < 3e5; i++) last = {i}; return last.i", small) == "299999");
  CHECK(run("const all = new Map; for (let i = 0; ; i++) all.set(i, i)", small) == refusal);
  CHECK(run("const all = []; for (;;) all.push('x'.repeat(1e5).slice(1))", small) == refusal);
}

TEST_CASE("strings are limited") {
  const char* refusal = "limit: a string of more than 33554432 characters";
  const char* doubled = "let s = 'x'; for (let i = 0; i < 25; i++) s += s; return ";
  CHECK(evaluate("'x'.repeat(2 ** 25).length") == "33554432");
  CHECK(evaluate("''.padEnd(2 ** 25 + 1)") == refusal);
  CHECK(evaluate("['x'.repeat(2 ** 25 - 1), 'y'].join('').length") == "33554432");
  CHECK(evaluate("['x'.repeat(2 ** 25), 'y'].join('')") == refusal);
  CHECK(run("let s = 'x'.repeat(2 ** 24); return (s + s)[0]") == "x");
  CHECK(run(fmt::format("{}(s + 'y')[0]", doubled)) == refusal);
  CHECK(run(fmt::format("{}(s + s).length", doubled)) == "67108864");
}

TEST_CASE("past V8's own limits the snippet gets V8's error") {
  CHECK(run("for (let s = 'x'; ; ) s += s") == "RangeError: Invalid string length");
  CHECK(evaluate("new Array(2 ** 32 - 1).join()") == "RangeError: Invalid string length");
  CHECK(evaluate("'x'.repeat(1e9)") == "RangeError: Invalid string length");
  CHECK(evaluate("'x'.repeat(1e9)", Runtime::Node12).starts_with("limit"));
  CHECK(evaluate("2n ** 2n ** 40n") == "RangeError: Maximum BigInt size exceeded");
}

TEST_CASE("lists and buffers are limited") {
  CHECK(evaluate("new Array(1e5).toReversed().length") == "100000");
  CHECK(evaluate("new Array(2 ** 24 + 1).toReversed()") == "limit: a list of more than 16777216 items");
  CHECK(evaluate("[].indexOf.call({length: 2 ** 53 - 1}, 0, 2 ** 40)").starts_with("limit"));
  CHECK(evaluate("new ArrayBuffer(2 ** 28).byteLength") == "268435456");
  CHECK(evaluate("new ArrayBuffer(2 ** 28 + 1)") == "limit: an ArrayBuffer of more than 268435456 bytes");
}

TEST_CASE("a sparse array costs what it holds, until a method visits every index") {
  const char* sparse = "const all = []; all[2 ** 32 - 2] = 1; return ";
  Limits small{.steps = 10'000, .heap_bytes = 1 << 20};
  CHECK(run(fmt::format("{}[Object.keys(all), all.pop(), all.length]", sparse), small) == "4294967294,1,4294967294");
  CHECK(run(fmt::format("{}all.indexOf(1)", sparse), small) == "limit: the snippet takes more than 10000 steps");
}

TEST_CASE("BigInts are limited") {
  CHECK(evaluate("1n << 1048575n > 0") == "true");
  CHECK(evaluate("1n << 1048576n") == "limit: a BigInt of more than 1048576 bits");
}

TEST_CASE("backtracking is limited") {
  CHECK(evaluate("/^(a+)+$/.test('a'.repeat(18) + 'b')") == "false");
  CHECK(evaluate("/^(a+)+$/.test('a'.repeat(50) + 'b')") == "limit: a regular expression that backtracks too much");
}

TEST_CASE("data is nested only so deep") {
  const char* refusal = "limit: data nested more than 1000 deep";
  auto nested = [](int depth, const char* use) {
    return run(fmt::format("let data = []; for (let i = 0; i < {}; i++) data = [data]; return {}.length", depth, use));
  };
  CHECK(nested(1000, "JSON.stringify(data)") == "2002");
  CHECK(nested(1001, "JSON.stringify(data)") == refusal);
  CHECK(nested(1000, "data.flat(Infinity)") == "0");
  CHECK(nested(1001, "data.flat(Infinity)") == refusal);
  CHECK(evaluate("JSON.parse('['.repeat(1001) + ']'.repeat(1001)).length") == "1");
  CHECK(evaluate("JSON.parse('['.repeat(1002))") == refusal);
}

TEST_CASE("recursion without end is the snippet's RangeError, through built-ins too") {
  CHECK(run("const depth = n => n && 1 + depth(n - 1); return depth(5000)") == "5000");
  for (const char* body : {
           "const f = () => f(); f()",
           "const f = () => [0].map(f); f()",
           "return `${{toString() { return `${this}` }}}`",
           "return JSON.stringify({toJSON() { return JSON.stringify(this) }})",
           "const p = new Proxy({}, {get: () => p.x}); p.x",
           "function* f() { yield* f() } f().next()",
           "let data = []; for (let i = 0; i < 3e4; i++) data = [data]; return String(data)",
       }) {
    CAPTURE(body);
    CHECK(run(body) == "RangeError: Maximum call stack size exceeded");
  }
}

TEST_CASE("queues and growing strings take steps and memory in proportion to their size") {
  Limits linear{.steps = 400'000, .heap_bytes = 16 << 20};
  CHECK(run("const q = Array(5e4).fill(1); let sum = 0; while (q.length) sum += q.shift(); return sum", linear) ==
        "50000");
  CHECK(run("let s = 'ab'.repeat(25e3), n = 0; for (; s; n++) s = s.slice(1); return n", linear) == "50000");
  // The collector does not run inside toString, so every copy would count.
  CHECK(run("return `${{toString() { let s = ''; while (s[49999] != 'x') s += 'x'; return s.length }}}`", linear) ==
        "50000");
}

}  // namespace
}  // namespace tickorder::js
