#pragma once

#include "model/browser/dom/node.h"

/// https://dom.spec.whatwg.org/#mutation-observers
namespace tickorder::browser {

struct Mutation {
  enum class Kind : uint8_t { ChildList, Attributes, CharacterData };

  Kind kind;
  Node* target;
  std::string_view attribute;
  const std::string* old_value = nullptr;
  std::span<Node* const> added;
  std::span<Node* const> removed;
  Node* previous = nullptr;
  Node* next = nullptr;
};

/// Gives a record to each observer that watches for it, and queues the microtask that calls them.
void tell_observers(js::Vm& vm, const Mutation& mutation);
bool is_observed(js::Vm& vm, const Mutation& mutation);
/// `node` is about to leave its parent. Those who watch the subtree go on watching it for now.
void keep_watching_removed(js::Vm& vm, Node& node);
/// How many records the run has made.
size_t count_of_records(js::Vm& vm);
void trace_registration(const Registration& registration, js::Tracer& tracer);

}  // namespace tickorder::browser
