#include <algorithm>
#include <cmath>

#include "model/js/builtins/date_calendar.h"

namespace tickorder::js::calendar {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Reads the ISO form, what toString and toUTCString write, and the usual ways of typing a date in English.
class DateReader {
 public:
  explicit DateReader(std::string_view text) : m_rest(text) {}

  std::optional<ParsedDate> read_iso() {
    bool is_negative = m_rest.starts_with('-');
    bool is_extended = take("+") || take("-");
    size_t digits = is_extended ? 6 : 4;
    if (!take_field(kYear, digits, digits)) return std::nullopt;
    if (is_negative && m_fields[kYear] == 0) return ParsedDate{NAN};
    if (is_negative) m_fields[kYear] = -m_fields[kYear];
    if (take("-") && (!take_field(kMonth, 2, 2) || (take("-") && !take_field(kDay, 2, 2)))) return std::nullopt;
    if (m_rest.empty()) m_offset = 0;
    if (!m_rest.empty() && !(take("T") && take_time(2) && take_zone())) return std::nullopt;
    return finish();
  }

  std::optional<ParsedDate> read_english() {
    if (take_name(kDayNames)) skip_separators();
    if (!take_written_date() && !take_numeric_date()) return std::nullopt;
    // V8 reads a small year as another field, or as one of this century.
    if (m_fields[kYear] < 100) return std::nullopt;
    skip_separators();
    if (!m_rest.empty() && is_digit(m_rest.front()) && !take_time(1)) return std::nullopt;
    skip_separators();
    if (take("GMT") || take("UTC")) m_offset = 0;
    if (!take_zone()) return std::nullopt;
    if (m_rest.starts_with(" (") && m_rest.find(')') == m_rest.size() - 1) m_rest = {};
    return finish();
  }

 private:
  bool take(std::string_view word) {
    bool is_there = m_rest.starts_with(word);
    if (is_there) m_rest.remove_prefix(word.size());
    return is_there;
  }

  void skip_separators() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(", "), m_rest.size())); }

  std::optional<double> take_number(size_t fewest, size_t most) {
    size_t count = std::min<size_t>(std::find_if_not(m_rest.begin(), m_rest.end(), is_digit) - m_rest.begin(), most);
    if (count < fewest) return std::nullopt;
    double number = 0;
    for (char digit : m_rest.substr(0, count)) number = number * 10 + (digit - '0');
    m_rest.remove_prefix(count);
    return number;
  }

  bool take_field(Field field, size_t fewest, size_t most) {
    std::optional<double> number = take_number(fewest, most);
    if (number) m_fields[field] = *number;
    return number.has_value();
  }

  /// A word that begins with one of the names. Gives its place among them, from 1.
  template <size_t N>
  std::optional<double> take_name(const std::array<std::string_view, N>& names) {
    auto name = std::find(names.begin(), names.end(), m_rest.substr(0, 3));
    if (name == names.end()) return std::nullopt;
    m_rest.remove_prefix(std::find_if_not(m_rest.begin(), m_rest.end(), is_letter) - m_rest.begin());
    return name - names.begin() + 1;
  }

  /// "Dec 17, 1995" or "17 Dec 1995".
  bool take_written_date() {
    std::string_view start = m_rest;
    bool has_day = take_field(kDay, 1, 2) && take(" ");
    std::optional<double> month = has_day || m_rest == start ? take_name(kMonthNames) : std::nullopt;
    if (!month) {
      m_rest = start;
      return false;
    }
    m_fields[kMonth] = *month;
    skip_separators();
    if (!has_day && !(take_field(kDay, 1, 2) && (take(",") || take(" ")))) return false;
    skip_separators();
    return take_field(kYear, 4, 6);
  }

  /// "1995/12/17", "1995-12-17" or "12/17/1995".
  bool take_numeric_date() {
    auto separator = [&] { return take("/") || take("-"); };
    if (take_field(kYear, 4, 4))
      return separator() && take_field(kMonth, 1, 2) && separator() && take_field(kDay, 1, 2);
    return take_field(kMonth, 1, 2) && m_fields[kMonth] <= 12 && separator() && take_field(kDay, 1, 2) && separator() &&
           take_field(kYear, 4, 4);
  }

  bool take_time(size_t fewest_digits) {
    m_has_time = true;
    if (!take_field(kHour, fewest_digits, 2) || !take(":") || !take_field(kMinute, fewest_digits, 2)) return false;
    if (!take(":")) return true;
    if (!take_field(kSecond, fewest_digits, 2)) return false;
    if (!take(".")) return true;
    size_t before = m_rest.size();
    if (!take_field(kMillisecond, 1, 3)) return false;
    m_fields[kMillisecond] *= std::pow(10, 3 - (before - m_rest.size()));
    take_number(0, m_rest.size());
    return true;
  }

  /// "Z", "+01:00", "-0500" or nothing.
  bool take_zone() {
    double sign = m_rest.starts_with('-') ? -1 : 1;
    if (take("Z")) m_offset = 0;
    if (!m_has_time || (!take("+") && !take("-"))) return true;
    std::optional<double> hours = take_number(2, 2);
    take(":");
    std::optional<double> minutes = take_number(2, 2);
    if (!hours || !minutes || *hours > 23 || *minutes > 59) return false;
    m_offset = sign * (*hours * 60 + *minutes);
    return true;
  }

  std::optional<ParsedDate> finish() {
    if (!m_rest.empty() || m_fields[kMonth] < 1 || m_fields[kDay] < 1) return std::nullopt;
    bool is_midnight = m_fields[kMinute] + m_fields[kSecond] + m_fields[kMillisecond] == 0;
    bool is_valid = m_fields[kMonth] <= 12 && m_fields[kDay] <= 31 && m_fields[kHour] <= (is_midnight ? 24 : 23) &&
                    m_fields[kMinute] <= 59 && m_fields[kSecond] <= 59;
    if (!is_valid) return m_fields[kYear] > 31 ? std::optional(ParsedDate{NAN}) : std::nullopt;
    m_fields[kMonth] -= 1;
    m_fields[kMinute] -= m_offset.value_or(0);
    return ParsedDate{time_of(m_fields), m_offset ? Zone::Utc : Zone::Local};
  }

  std::string_view m_rest;
  /// The month counts from 1 until finish().
  Fields m_fields{0, 1, 1};
  bool m_has_time = false;
  /// Minutes ahead of UTC. Empty for local time.
  std::optional<double> m_offset;
};

}  // namespace

std::optional<ParsedDate> parse(std::string_view text) {
  if (std::none_of(text.begin(), text.end(), is_digit)) return ParsedDate{NAN};
  std::optional<ParsedDate> time = DateReader(text).read_iso();
  return time ? time : DateReader(text).read_english();
}

}  // namespace tickorder::js::calendar
