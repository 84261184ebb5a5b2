#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "model/js/builtins/code_points.h"
#include "model/js/builtins/elements.h"
#include "model/js/builtins/json.h"
#include "model/js/builtins/sizes.h"
#include "model/js/property_cache.h"
#include "model/js/unknown.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

constexpr size_t kWidestGap = 10;

/// The primitive inside `new Number(1)` and its kin. Anything else is returned as it is.
Result<Value> unwrap(Vm& vm, Value value) {
  auto* wrapper = as<PrimitiveObject>(value);
  if (!wrapper || wrapper->primitive().is_symbol()) return value;
  if (wrapper->primitive().is_number()) return to_number_value(vm, value);
  if (wrapper->primitive().is_string()) return to_text(vm, value);
  return wrapper->primitive();
}

bool is_plain_data(Object* object) { return object->kind() == ObjectKind::Array || typeid(*object) == typeid(Object); }

class Serializer {
 public:
  explicit Serializer(Vm& vm) : m_vm(vm), m_out(vm) {}

  Result<Value> run(Value value, Value replacer, Value space) {
    TRY(read_replacer(replacer));
    TRY(read_gap(TRY(unwrap(m_vm, space))));
    Object* root = m_vm.object();
    root->put(m_vm, ""_key, value);
    value = TRY(prepare(root, ""_key, value));
    if (value.is_undefined()) return value;
    TRY(write(value, ""_key));
    return m_out.finish();
  }

 private:
  struct Open {
    Object* object;
    Key key;
    bool is_array;
  };

  Result<> read_replacer(Value replacer) {
    if (is_callable(replacer)) {
      m_replacer = replacer;
    } else if (TRY(is_array(m_vm, replacer))) {
      Elements names = TRY(Elements::of(m_vm, replacer));
      std::vector<Key>& keys = m_only_keys.emplace();
      for (uint64_t i = 0; i < names.length(); ++i) {
        Value name = TRY(names.get(i));
        auto* wrapper = as<PrimitiveObject>(name);
        std::string_view type = type_of(wrapper ? wrapper->primitive() : name);
        if (type != "string" && type != "number") continue;
        Key key = Key::from(TRY(to_string(m_vm, name)));
        spend_on_scan(m_vm, keys.size());
        if (std::find(keys.begin(), keys.end(), key) == keys.end()) keys.push_back(key);
      }
    }
    return {};
  }

  Result<> read_gap(Value space) {
    if (type_of(space) == "number") {
      m_gap.assign(static_cast<size_t>(std::clamp<double>(TRY(to_integer(m_vm, space)), 0, kWidestGap)), u' ');
    } else if (type_of(space) == "string") {
      m_gap = TRY(to_string(m_vm, space))->view().substr(0, kWidestGap);
    }
    return {};
  }

  /// What stands for a property's value in the text, or undefined if nothing does.
  Result<Value> prepare(Object* holder, Key key, Value value) {
    m_vm.spend(4);
    if (value.is_object() || value.is_bigint()) {
      static constinit ReadCache cache;
      Object* owner = value.is_object() ? value.as_object() : prototype_of_primitive(m_vm, value);
      Value to_json = TRY(cache.get(m_vm, owner, "toJSON"_key, value));
      if (is_callable(to_json)) value = TRY(m_vm.call(to_json, value, {to_value(m_vm, key)}));
    }
    if (!m_replacer.is_undefined()) value = TRY(m_vm.call(m_replacer, holder, {to_value(m_vm, key), value}));
    if (value.is_symbol() || is_callable(value)) return Value();
    return value.is_object() && !is_plain_data(value.as_object()) ? unwrap(m_vm, value) : value;
  }

  Result<> write(Value value, Key key) {
    if (value.is_bigint()) return m_vm.type_error("Do not know how to serialize a BigInt");
    if (value.is_object()) return write_object(value.as_object(), key);
    if (value.is_string() || (value.is_unknown() && type_of(value) == "string")) return write_text(value);
    bool is_null = value.is_undefined() || !is_finite(value);
    return m_out.append_value(is_null ? Value::null() : value);
  }

  Result<> write_text(Value text) {
    m_out.append(u'"');
    if (text.is_string()) {
      std::u16string_view units = text.as_string()->view();
      auto is_plain = [](char16_t unit) {
        return unit >= u' ' && unit != u'"' && unit != u'\\' && !is_surrogate(unit);
      };
      std::all_of(units.begin(), units.end(), is_plain) ? m_out.append(units) : m_out.append(escape(units));
    } else {
      TRY(m_out.append_value(escape_unknown(text)));
    }
    m_out.append(u'"');
    return {};
  }

  Value escape_unknown(Value text) {
    std::string symbolic = symbolic_text(m_vm, text);
    std::string escaped;
    for (TextPiece& piece : split_holes(symbolic)) {
      escaped += to_utf8(escape(to_utf16(piece.known)));
      if (!piece.hole) continue;
      bool may_break_lines = piece.hole->kind == Hole::Kind::Text || piece.hole->kind == Hole::Kind::Stack;
      if (may_break_lines) piece.hole->kind = Hole::Kind::Line;
      escaped += encode(*piece.hole);
    }
    return from_symbolic_text(m_vm, escaped);
  }

  std::u16string escape(std::u16string_view text) {
    std::u16string escaped;
    for (size_t at = 0; at < text.size();) {
      char32_t point = take_code_point(text, at);
      size_t which = point <= u'\\' ? kJsonEscaped.find(point) : std::u16string_view::npos;
      if (which != std::u16string_view::npos) {
        escaped += {u'\\', kJsonEscapeLetters[which]};
      } else if (point < u' ' || (is_surrogate(point) && m_vm.has(differences::kWellFormedJson))) {
        m_vm.spend(16);
        escaped += to_utf16(fmt::format("\\u{:04x}", static_cast<unsigned>(point)));
      } else {
        append_code_point(escaped, point);
      }
    }
    return escaped;
  }

  Result<> write_object(Object* object, Key key) {
    if (!is_plain_data(object) && as<RawJson>(object)) return m_out.append_value(TRY(object->get(m_vm, "rawJSON"_key)));
    auto again = std::find_if(m_open.begin(), m_open.end(), [&](const Open& open) { return open.object == object; });
    if (again != m_open.end()) return m_vm.type_error(describe_circle(again - m_open.begin(), key));
    TRY(check_data_depth(m_vm, m_open.size()));
    bool as_array = TRY(is_array(m_vm, object));
    m_out.append(as_array ? u'[' : u'{');
    m_open.push_back({object, key, as_array});
    uint64_t count = TRY(as_array ? write_elements(object) : write_properties(object));
    m_open.pop_back();
    if (count > 0) break_line();
    m_out.append(as_array ? u']' : u'}');
    return {};
  }

  Result<uint64_t> write_elements(Object* array) {
    Elements items = TRY(Elements::of(m_vm, array));
    TRY(check_text_length(m_vm, 2.0 * static_cast<double>(items.length())));
    for (uint64_t i = 0; i < items.length(); ++i) {
      start_item(i);
      TRY(write(TRY(prepare(array, Key::index(i), TRY(items.get(i)))), Key::index(i)));
    }
    return items.length();
  }

  Result<uint64_t> write_properties(Object* object) {
    uint64_t count = 0;
    std::vector<Key> keys = m_only_keys ? *m_only_keys : TRY(enumerable_keys(m_vm, object));
    for (Key key : keys) {
      Value value = TRY(prepare(object, key, TRY(object->get(m_vm, key))));
      if (value.is_undefined()) continue;
      start_item(count++);
      TRY(write_text(to_value(m_vm, key)));
      m_out.append(m_gap.empty() ? u":" : u": ");
      TRY(write(value, key));
    }
    return count;
  }

  void start_item(uint64_t index) {
    if (index > 0) m_out.append(u',');
    break_line();
  }

  void break_line() {
    if (m_gap.empty()) return;
    m_out.append(u'\n');
    for (size_t level = 0; level < m_open.size(); ++level) m_out.append(m_gap);
  }

  /// The property `key` of the open object at `level`.
  std::string describe_key(size_t level, Key key) const {
    if (m_open[level].is_array) return "index " + key.utf8();
    return key == ""_key ? "<anonymous>" : fmt::format("property '{}'", key.utf8());
  }

  std::string describe_circle(size_t start, Key closing) {
    std::string message = "Converting circular structure to JSON";
    if (!m_vm.has(differences::kWellFormedJson)) return message;
    auto class_at = [&](size_t level) {
      return fmt::format("object with constructor '{}'", constructor_name(m_vm, m_open[level].object));
    };
    size_t last = m_open.size() - 1;
    message += "\n    --> starting at " + class_at(start);
    for (size_t level = start + 1; level <= last; ++level) {
      if (level <= start + 2 || level == last) {
        message += fmt::format("\n    |     {} -> {}", describe_key(level - 1, m_open[level].key), class_at(level));
      } else if (level == start + 3) {
        message += "\n    |     ...";
      }
    }
    return message + fmt::format("\n    --- {} closes the circle", describe_key(last, closing));
  }

  Vm& m_vm;
  TextBuilder m_out;
  Value m_replacer;
  std::optional<std::vector<Key>> m_only_keys;
  std::u16string m_gap;
  std::vector<Open> m_open;
};

}  // namespace

Result<Value> json_stringify(Vm& vm, Value value, Value replacer, Value space) {
  if (is_unknown_json(value) && !is_callable(replacer)) return to_text(vm, value);
  return Serializer(vm).run(value, replacer, space);
}

}  // namespace tickorder::js
