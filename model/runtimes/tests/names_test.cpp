#include "model/runtimes/names.h"

#include <doctest/doctest.h>

namespace tickorder {
namespace {

using enum Runtime;

constexpr RuntimeSet kNodes = up_to(kNewestNode);

TEST_CASE("a name belongs to the runtimes that have it") {
  CHECK(runtimes_with(kGlobalPath, "Promise") == since(Node10));
  CHECK(runtimes_with(kGlobalPath, "queueMicrotask") == since(Node12));
  CHECK(runtimes_with(kGlobalPath, "setImmediate") == kNodes);
  CHECK(runtimes_with(kGlobalPath, "document") == only(Browser));
  CHECK(runtimes_with("Promise", "withResolvers") == since(Node22));
  CHECK(runtimes_with("Array.prototype", "@@iterator") == since(Node10));
  CHECK(runtimes_with("fs:promises", "readFile") == kNodes);
}

TEST_CASE("only a whole name is found") {
  for (const char* name : {"", "the", "hen", "then,catch", "#ff00", "ff00", "thens"}) {
    CHECK(runtimes_with("Promise.prototype", name) == RuntimeSet());
  }
  CHECK_FALSE(RealObject::at("Promise.proto"));
}

TEST_CASE("what the probes themselves define is not recorded") {
  for (const char* name : {"attempt", "walk", "require", "fs"}) CHECK(runtimes_with(kGlobalPath, name) == RuntimeSet());
}

TEST_CASE("inherited names are kept apart from own ones") {
  RealObject process = RealObject::at("process").value();
  CHECK(process.own("on").runtimes == RuntimeSet());
  CHECK(process.inherited("on") == kNodes);
  CHECK(process.inherited("toString") == RuntimeSet());
  CHECK(process.own("nextTick").enumerable == kNodes);
  CHECK(runtimes_with("HTMLDivElement.prototype", "addEventListener") == only(Browser));
}

TEST_CASE("the names of an instance count as inherited by its prototype") {
  CHECK(RealObject::at("Timeout.prototype").value().inherited("_idleTimeout") == kNodes);
}

TEST_CASE("names are listed in the order of the runtimes") {
  RealObject prototype = RealObject::at("Promise.prototype").value();
  std::vector<std::string_view> names;
  for (const RealName& entry : prototype.own_names()) names.push_back(entry.name);
  CHECK(names == std::vector<std::string_view>{"constructor", "then", "catch", "finally", "@@toStringTag"});
  CHECK(prototype.in_order() == since(Node10));
}

TEST_CASE("a module may need the node: prefix, or not allow it") {
  CHECK(runtimes_with_module("fs") == kNodes);
  CHECK(runtimes_with_module("node:fs") == between(Node18, kNewestNode));
  CHECK(runtimes_with_module("node:test") == between(Node18, kNewestNode));
  CHECK(runtimes_with_module("test") == RuntimeSet());
  CHECK(runtimes_with_module("express") == RuntimeSet());
}

}  // namespace
}  // namespace tickorder
