#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/js/builtins/collections.h"
#include "model/js/builtins/typed_array.h"
#include "model/loop/console/layout.h"

namespace tickorder::loop {

/// The codes that turn a colour on.
enum class Style : uint8_t { Null = 1, Text = 32, Number = 33, Date = 35, Special = 36, Absent = 90 };

/// What an object is called in print.
struct ClassName {
  /// Empty for an object with no prototype.
  std::optional<std::string> constructor;
  /// Its Symbol.toStringTag, or "".
  std::string tag;

  /// "Map(2)", "Thing [tag]", "[Object: null prototype]". `kind` is the name for one with no prototype.
  std::string title(js::Vm& vm, std::string_view kind, std::string_view size = {}) const;
};

/// What is known of an object before what it holds is printed.
struct Outline {
  Block block;
  std::vector<js::Key> keys;
  /// Adds the entries that come before its properties. Null if it has none.
  std::function<js::Result<>(Block&)> add_contents;
  /// For a base that stands alone.
  std::optional<Style> style;
};

/// One call of util.inspect.
class Inspector {
 public:
  Inspector(js::Vm& vm, const InspectOptions& options) : m_vm(vm), m_options(options), m_layout(vm, m_options) {}

  js::Result<std::string> print(js::Value value);

 private:
  // inspect.cpp: the walk
  js::Result<std::string> print_inner(js::Value value, bool is_property = false);
  js::Result<std::string> print_proxy(js::Object* proxy);
  js::Result<std::string> print_object(js::Object* object, js::Object* receiver);
  js::Result<js::Value> custom_form(js::Object* object, js::Object* receiver);
  js::Result<std::string> print_structure(js::Object* object);
  js::Result<std::string> print_parts(js::Object* object, Outline& outline);
  js::Result<std::string> print_slot(const js::PropertyDescriptor& slot, bool is_property);
  js::Result<std::string> print_property(js::Object* object, js::Key key, bool is_of_list);
  std::string print_key(js::Key key, bool is_enumerable);
  std::string print_cycle(js::Object* object);
  bool is_too_deep() const { return m_level > m_options.depth; }

  // primitives.cpp
  std::string print_primitive(js::Value value);
  std::string print_string(std::u16string_view text);
  std::string print_unknown(js::Value value);
  std::string styled(std::string text, Style style) const;

  // outline.cpp: one function for each kind of object
  js::Result<ClassName> class_name_of(js::Object* object);
  js::Result<std::vector<js::Key>> keys_of(js::Object* object, bool with_indices);
  js::Result<Outline> outline_of(js::Object* object, const ClassName& name);
  js::Result<> outline_function(js::Object* function, const ClassName& name, Outline& outline);
  js::Result<> outline_wrapper(js::Object* object, const ClassName& name, Outline& outline);

  // containers.cpp
  /// False if it is not an array, a typed array, a collection or an iterator over one.
  js::Result<bool> outline_container(js::Object* object, const ClassName& name, Outline& outline);
  void outline_collection(js::Collection& collection, const ClassName& name, Outline& outline);
  void outline_iterator(js::CollectionIterator& iterator, Outline& outline);
  /// Adds what a promise, a weak collection or a buffer shows. Any other object has only its properties.
  void outline_internals(js::Object* object, Outline& outline);
  js::Result<> add_elements(js::Object* list, uint64_t length, Block& block);
  js::Result<> add_entries(const std::vector<js::OrderedTable::Entry>& entries, js::IterationKind kind, bool as_pairs,
                           size_t most, Block& block);
  js::Result<> add_bytes(js::ArrayBuffer& buffer, Block& block);
  size_t most_items(uint64_t available) const;

  // errors.cpp
  js::Result<> outline_error(js::Object* error, const ClassName& name, Outline& outline);
  js::Result<> choose_error_keys(js::Object* error, const std::string& stack, std::vector<js::Key>& keys);

  js::Vm& m_vm;
  InspectOptions m_options;
  Layout m_layout;
  /// How many objects lie around the value being printed, and around the contents of the one opened last.
  int m_level = 0;
  int m_last_opened_level = 0;
  std::vector<js::Object*> m_open;
  /// What a Printable last gave to be printed. It may inherit from a host's prototype.
  js::Object* m_stand_in = nullptr;
  /// What is printed for the global object. There is only one, so that its cycles are seen.
  js::Object* m_global = nullptr;
  /// Those that were met inside themselves. Their marks count from 1.
  std::vector<js::Object*> m_cyclic;
};

/// Whether the path starts at one of the language's globals, as "Array.prototype" does.
bool is_under_language_global(std::string_view path);
/// Whether the built-in object at this path belongs to the language, and not to a host.
bool is_language_path(std::string_view path);
/// An ordinary object that prints as Node's global object does.
js::Result<js::Object*> stand_in_for_global(js::Vm& vm);
/// Whether it is, or inherits from, one of a host's objects.
bool is_hosts(const js::Object* object);
/// The `options` that a snippet's own inspect function gets.
js::Object* options_object(js::Vm& vm, const InspectOptions& options);
/// Wraps text in the codes of a colour.
std::string in_colour(const std::string& text, Style style);

}  // namespace tickorder::loop
