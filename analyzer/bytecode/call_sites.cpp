#include "analyzer/bytecode/call_sites.h"

#include <algorithm>
#include <array>

#include "analyzer/bytecode/queries.h"

namespace tickorder::analyzer {
namespace {

constexpr auto kPrinters = std::to_array<Text>(
    {u"console.log", u"console.error", u"console.warn", u"console.info", u"console.debug", u"console.trace",
     u"console.dir", u"console.table", u"console.group", u"console.groupCollapsed", u"console.count", u"console.assert",
     u"console.timeEnd", u"console.timeLog", u"process.stdout.write", u"process.stderr.write"});
constexpr auto kSchedulers =
    std::to_array<Text>({u"setTimeout", u"setInterval", u"setImmediate", u"queueMicrotask", u"process.nextTick",
                         u"requestAnimationFrame", u"requestIdleCallback", u"scheduler.postTask", u"fetch"});
/// Methods that schedule, whatever they are called on.
constexpr auto kSchedulingMethods = std::to_array<Text>(
    {u"then", u"catch", u"finally", u"postMessage", u"setTimeout", u"setInterval", u"setImmediate"});
/// Objects whose methods schedule, apart from the Sync ones.
constexpr auto kSchedulingObjects = std::to_array<Text>({u"fs", u"fs.promises"});

std::string ascii(Text text) {
  std::string result;
  for (char16_t unit : text) result += unit < 0x80 ? static_cast<char>(unit) : '?';
  return result;
}

template <size_t N>
Text spelling_among(const Node& node, const std::array<Text, N>& paths) {
  auto found = std::find_if(paths.begin(), paths.end(), [&](Text path) { return spells(node, path); });
  return found == paths.end() ? Text() : *found;
}

std::string scheduler_name(const Node& callee) {
  if (Text path = spelling_among(callee, kSchedulers); !path.empty()) return ascii(path);
  Text method = property_name(callee);
  if (method.empty() || method.ends_with(u"Sync")) return {};
  if (std::count(kSchedulingMethods.begin(), kSchedulingMethods.end(), method) > 0) return ascii(method);
  Text object = spelling_among(*callee.as<Member>().object, kSchedulingObjects);
  return object.empty() ? std::string() : ascii(object) + "." + ascii(method);
}

}  // namespace

void note_call_site(const Node& callee, Site site, std::vector<CallSite>& sites) {
  if (Text path = spelling_among(callee, kPrinters); !path.empty()) {
    sites.push_back({CallSite::Kind::Prints, ascii(path), site});
  } else if (std::string name = scheduler_name(callee); !name.empty()) {
    sites.push_back({CallSite::Kind::Schedules, std::move(name), site});
  }
}

}  // namespace tickorder::analyzer
