#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

/// Between time values, which count milliseconds from 1970, and dates.
namespace tickorder::js::calendar {

/// Months count from 0 and days from 1. The weekday is only ever read.
enum Field : uint8_t { kYear, kMonth, kDay, kHour, kMinute, kSecond, kMillisecond, kWeekday };
using Fields = std::array<double, kWeekday + 1>;

/// Local time is reckoned as UTC. What differs is that an answer which uses it says so.
enum class Zone : uint8_t { Utc, Local };

/// What a field of an unknown date is called, and what it can be.
struct FieldFacts {
  std::string_view label;
  double least;
  double most;
  /// In milliseconds, how far the date moves when the field goes up by one. Zero where that varies.
  double unit = 0;
};
inline constexpr std::array<FieldFacts, kWeekday + 1> kFieldFacts = {{{"year", 1970, 9999},
                                                                      {"month", 0, 11},
                                                                      {"day", 1, 31, 86'400'000},
                                                                      {"hour", 0, 23, 3'600'000},
                                                                      {"minute", 0, 59, 60'000},
                                                                      {"second", 0, 59, 1000},
                                                                      {"millisecond", 0, 999, 1},
                                                                      {"weekday", 0, 6}}};

inline constexpr std::array<std::string_view, 12> kMonthNames = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                                                 "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
inline constexpr std::array<std::string_view, 7> kDayNames = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};

/// TimeClip.
double clip(double time);
/// `time` is valid.
Fields fields_of(double time);
/// MakeDate and TimeClip. Fields may lie outside their ranges.
double time_of(const Fields& fields);

struct ParsedDate {
  double time;
  /// Local if the text names no zone.
  Zone zone = Zone::Utc;
};
/// Date.parse: NaN for what is surely no date, and empty for a form that is not modelled.
std::optional<ParsedDate> parse(std::string_view text);

}  // namespace tickorder::js::calendar
