#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/js/builtins/digits.h"
#include "model/js/builtins/json.h"
#include "model/js/builtins/natives.h"
#include "model/js/builtins/sizes.h"
#include "model/runtimes/differences.h"

namespace tickorder::js {
namespace {

/// How a value was written, for the reviver's third argument.
struct Written {
  Value value;
  std::u16string_view source;
  /// By Key::bits.
  std::unordered_map<uint64_t, std::unique_ptr<Written>> parts;

  static Written* add_part(Written* whole, Key key) {
    return whole ? (whole->parts[key.bits()] = std::make_unique<Written>()).get() : nullptr;
  }
  static const Written* find_part(const Written* whole, Key key) {
    if (!whole) return nullptr;
    auto found = whole->parts.find(key.bits());
    return found == whole->parts.end() ? nullptr : found->second.get();
  }
};

class Parser {
 public:
  Parser(Vm& vm, std::u16string_view text) : m_vm(vm), m_text(text) {}

  /// Fills in `written` unless it is null.
  Result<Value> parse(Written* written) {
    m_vm.spend(m_text.size());
    Value result = TRY(value(0, written));
    skip_space();
    if (m_at < m_text.size()) return fail_with("Unexpected non-whitespace character after JSON");
    return result;
  }

 private:
  static constexpr int kEnd = -1;
  /// Characters that V8 quotes on each side of an unexpected token.
  static constexpr size_t kContext = 10;

  int peek() const { return m_at < m_text.size() ? m_text[m_at] : kEnd; }
  bool eat(char16_t unit) { return peek() == unit && (++m_at, true); }
  void skip_space() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\t' || peek() == '\r') ++m_at;
  }
  bool eat_token(char16_t unit) { return skip_space(), eat(unit); }
  bool eat_digits() {
    size_t count = count_digits(m_text.substr(m_at), 10);
    m_at += count;
    return count > 0;
  }

  Result<Value> value(size_t depth, Written* written) {
    TRY(check_data_depth(m_vm, depth));
    skip_space();
    size_t start = m_at;
    Value result = TRY(eat(u'{') ? object(depth, written) : eat(u'[') ? array(depth, written) : primitive());
    if (written) {
      m_vm.account(2 * sizeof(Written));
      written->value = result;
      written->source = m_text.substr(start, m_at - start);
    }
    return result;
  }

  Result<Value> primitive() {
    if (eat(u'"')) return m_vm.string(TRY(string()));
    if (peek() == 't') return word(u"true", Value::boolean(true));
    if (peek() == 'f') return word(u"false", Value::boolean(false));
    if (peek() == 'n') return word(u"null", Value::null());
    if (starts_number()) return number();
    return unexpected();
  }

  Result<Value> object(size_t depth, Written* written) {
    Object* result = m_vm.object();
    if (eat_token(u'}')) return result;
    for (bool is_first = true; is_first || eat_token(u','); is_first = false) {
      if (!eat_token(u'"'))
        return fail(is_first ? "Expected property name or '}'" : "Expected double-quoted property name");
      Key key = Key::from(TRY(string()));
      if (!eat_token(u':')) {
        bool explains = is_first || m_vm.has(differences::kJsonErrorsGiveLines);
        return explains ? fail("Expected ':' after property name") : unexpected();
      }
      result->put(m_vm, key, TRY(value(depth + 1, Written::add_part(written, key))));
    }
    if (!eat(u'}')) return fail("Expected ',' or '}' after property value");
    return result;
  }

  Result<Value> array(size_t depth, Written* written) {
    Array* result = m_vm.array();
    if (eat_token(u']')) return result;
    do {
      result->push(m_vm, TRY(value(depth + 1, Written::add_part(written, Key::index(result->length())))));
    } while (eat_token(u','));
    if (!eat(u']')) return fail("Expected ',' or ']' after array element");
    return result;
  }

  Result<Value> word(std::u16string_view spelling, Value meaning) {
    for (char16_t unit : spelling) {
      if (!eat(unit)) return unexpected();
    }
    return meaning;
  }

  bool starts_number() const { return peek() == '-' || (peek() >= '0' && peek() <= '9'); }

  Result<Value> number() {
    size_t start = m_at;
    eat(u'-');
    if (eat(u'0')) {
      if (peek() != '-' && starts_number()) return unexpected();
    } else if (!eat_digits()) {
      return fail("No number after minus sign");
    }
    if (eat(u'.') && !eat_digits()) return fail("Unterminated fractional number");
    if (eat(u'e') || eat(u'E')) {
      if (!eat(u'+')) eat(u'-');
      if (!eat_digits()) return fail("Exponent part is missing a number");
    }
    return Value::number(string_to_number(m_text.substr(start, m_at - start)));
  }

  /// Valid until the next string is read.
  Result<std::u16string_view> string() {
    size_t start = m_at;
    while (peek() >= ' ' && peek() != '"' && peek() != '\\') ++m_at;
    std::u16string_view plain = m_text.substr(start, m_at - start);
    if (eat(u'"')) return plain;
    m_unescaped = plain;
    while (!eat(u'"')) {
      if (peek() == kEnd) return fail("Unterminated string");
      if (peek() < ' ') return fail("Bad control character in string literal");
      m_unescaped += eat(u'\\') ? TRY(escape()) : m_text[m_at++];
    }
    return std::u16string_view(m_unescaped);
  }

  Result<char16_t> escape() {
    if (eat(u'u')) {
      int unit = read_hex(m_text.substr(m_at), 4);
      m_at += count_digits(m_text.substr(m_at, 4), 16);
      if (unit < 0) return fail("Bad Unicode escape");
      return static_cast<char16_t>(unit);
    }
    if (peek() == kEnd || peek() > 0xFF) return unexpected();
    if (eat(u'/')) return u'/';
    size_t which = kJsonEscapeLetters.find(m_text[m_at]);
    if (which == std::u16string_view::npos) return fail("Bad escaped character");
    ++m_at;
    return kJsonEscaped[which];
  }

  Thrown raise(std::string_view message) { return m_vm.raise(kSyntaxError, message); }

  Thrown raise_here(std::string_view problem) {
    std::string message = fmt::format("{} at position {}", problem, m_at);
    if (!m_vm.has(differences::kJsonErrorsGiveLines)) return raise(message);
    size_t line = 1;
    size_t line_start = 0;
    for (size_t i = 0; i < m_at; ++i) {
      if (m_text[i] != u'\r' && m_text[i] != u'\n') continue;
      if (i == 0 || m_text.substr(i - 1, 2) != u"\r\n") ++line;
      line_start = i + 1;
    }
    return raise(fmt::format("{} (line {} column {})", message, line, m_at - line_start + 1));
  }

  Thrown fail(std::string_view problem) { return fail_with(fmt::format("{} in JSON", problem)); }
  Thrown fail_with(std::string_view problem) {
    return m_vm.has(differences::kJsonErrorsExplain) ? raise_here(problem) : unexpected();
  }

  Thrown unexpected() {
    if (peek() == kEnd) return raise("Unexpected end of JSON input");
    if (peek() == '"') return raise_here("Unexpected string in JSON");
    if (starts_number()) return raise_here("Unexpected number in JSON");
    std::string token = to_utf8(m_text.substr(m_at, 1));
    if (!m_vm.has(differences::kJsonErrorsExplain))
      return raise_here(fmt::format("Unexpected token {} in JSON", token));
    for (std::u16string_view mistake : {u"undefined", u"NaN", u"Infinity", u"[object Object]"}) {
      if (m_text == mistake) return raise(excerpt() + " is not valid JSON");
    }
    return raise(fmt::format("Unexpected token '{}', {} is not valid JSON", token, excerpt()));
  }

  std::string excerpt() const {
    bool is_long = m_text.size() > 2 * kContext;
    bool cuts_start = is_long && m_at >= kContext;
    bool cuts_end = is_long && m_at + kContext < m_text.size();
    std::u16string_view shown = m_text.substr(0, cuts_end ? m_at + kContext : m_text.size());
    if (cuts_start) shown.remove_prefix(m_at - kContext);
    return fmt::format("{}\"{}\"{}", cuts_start ? "..." : "", to_utf8(shown), cuts_end ? "..." : "");
  }

  Vm& m_vm;
  std::u16string_view m_text;
  size_t m_at = 0;
  std::u16string m_unescaped;
};

/// InternalizeJSONProperty.
Result<Value> revive(Vm& vm, Value reviver, Object* holder, Key key, const Written* written, size_t depth) {
  TRY(check_data_depth(vm, depth));
  Value value = TRY(holder->get(vm, key));
  if (written && !same_value(vm, written->value, value)) written = nullptr;
  auto revive_part = [&](Key part) -> Result<bool> {
    Object* whole = value.as_object();
    Value revived = TRY(revive(vm, reviver, whole, part, Written::find_part(written, part), depth + 1));
    if (revived.is_undefined()) return whole->delete_property(vm, part);
    return whole->define_own_property(vm, part, PropertyDescriptor::data(revived));
  };
  if (TRY(is_array(vm, value))) {
    uint64_t length = TRY(length_of(vm, value.as_object()));
    for (uint64_t i = 0; i < length; ++i) TRY(revive_part(Key::index(i)));
  } else if (value.is_object()) {
    for (Key part : TRY(enumerable_keys(vm, value.as_object()))) TRY(revive_part(part));
  }
  if (!vm.has(differences::kReviverSeesSource)) return vm.call(reviver, holder, {to_value(vm, key), value});
  Object* context = vm.object();
  if (written && !value.is_object()) context->put(vm, "source"_key, vm.string(written->source));
  return vm.call(reviver, holder, {to_value(vm, key), value, context});
}

}  // namespace

Result<Value> json_parse(Vm& vm, std::u16string_view text, Value reviver) {
  if (!is_callable(reviver)) return Parser(vm, text).parse(nullptr);
  Written written;
  Object* root = vm.object();
  root->put(vm, ""_key, TRY(Parser(vm, text).parse(&written)));
  return revive(vm, reviver, root, ""_key, &written, 0);
}

}  // namespace tickorder::js
