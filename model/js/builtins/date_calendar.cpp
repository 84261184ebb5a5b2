#include "model/js/builtins/date_calendar.h"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace tickorder::js::calendar {
namespace {

constexpr double kDayLength = 86'400'000;
constexpr double kLatestTime = 8.64e15;
/// Past these V8 gives up, whatever the other fields take back.
constexpr double kLargestYear = 1e6;
constexpr double kLargestMonth = 1e7;

}  // namespace

double clip(double time) { return std::abs(time) <= kLatestTime ? std::trunc(time) + 0.0 : NAN; }

Fields fields_of(double time) {
  double milliseconds = std::fmod(std::fmod(time, 1000) + 1000, 1000);
  auto seconds = static_cast<std::time_t>((time - milliseconds) / 1000);
  std::tm date{};
  gmtime_r(&seconds, &date);
  auto real = [](int field) { return static_cast<double>(field); };
  return {real(date.tm_year + 1900), real(date.tm_mon), real(date.tm_mday), real(date.tm_hour),
          real(date.tm_min),         real(date.tm_sec), milliseconds,       real(date.tm_wday)};
}

double time_of(const Fields& fields) {
  Fields whole{};
  std::transform(fields.begin(), fields.begin() + kWeekday, whole.begin(),
                 [](double field) { return std::trunc(field); });
  if (!std::all_of(whole.begin(), whole.end(), [](double field) { return std::isfinite(field); })) return NAN;
  if (std::abs(whole[kYear]) > kLargestYear || std::abs(whole[kMonth]) > kLargestMonth) return NAN;
  std::tm month{};
  month.tm_year = static_cast<int>(whole[kYear]) - 1900;
  month.tm_mon = static_cast<int>(whole[kMonth]);
  month.tm_mday = 1;
  double days = static_cast<double>(timegm(&month)) / 86'400 + whole[kDay] - 1;
  double within_day = whole[kHour] * 3'600'000 + whole[kMinute] * 60'000 + whole[kSecond] * 1000 + whole[kMillisecond];
  return clip(days * kDayLength + within_day);
}

}  // namespace tickorder::js::calendar
