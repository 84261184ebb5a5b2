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

enum class Zone : uint8_t { Utc, Local };

inline constexpr std::array<std::string_view, 12> kMonthNames = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                                                 "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
inline constexpr std::array<std::string_view, 7> kDayNames = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};

/// TimeClip.
double clip(double time);
/// `time` is valid.
Fields fields_of(double time, Zone zone);
/// MakeDate and TimeClip. Fields may lie outside their ranges.
double time_of(const Fields& fields, Zone zone);

/// This machine's time zone, which is also the one that a runtime on it would use.
struct LocalZone {
  double offset_milliseconds;
  bool is_utc;
};
LocalZone local_zone_at(double time);

/// Date.parse: NaN for what is surely no date, and empty for a form that is not modelled.
std::optional<double> parse(std::string_view text);

}  // namespace tickorder::js::calendar
