#include "model/js/builtins/date.h"

#include <fmt/core.h>

#include <cmath>

#include "model/js/builtins/date_calendar.h"
#include "model/js/builtins/natives.h"
#include "model/js/intrinsics.h"
#include "model/js/unknown/cells.h"

namespace tickorder::js {

extern const Builtin kDatePrototype;

namespace {

using namespace calendar;

enum class Form : uint8_t { Full, DateOnly, TimeOnly, Utc };

/// From 1970 to the end of 9999, so that a year has four digits.
constexpr Interval kOrdinaryTimes{0, 253'402'300'799'999};

std::string hole(std::string_view label, std::string_view mask = {}) {
  return encode({.kind = Hole::Kind::Line, .label = std::string(label), .mask = std::string(mask)});
}

void use_zone(Vm& vm, Zone zone) {
  if (zone == Zone::Local) vm.host().add_assumption("the machine's time zone is UTC");
}

/// TimeClip of any value.
Result<Value> to_time(Vm& vm, Value value) {
  if (!value.is_unknown()) return Value::number(clip(TRY(to_number(vm, value))));
  NumberRange range = range_of(vm, value);
  // A time with no upper bound is a clock reading plus a duration.
  bool is_ordinary =
      range.least >= kOrdinaryTimes.least && (range.most <= kOrdinaryTimes.most || std::isinf(range.most));
  if (!is_ordinary) return Value::number(clip(concretize(vm, value, "a date made from").as_number()));
  return range.is_integer ? value : unknown_round(vm, value, Rounding::Trunc);
}

double parse_or_refuse(Vm& vm, const String* text) {
  std::optional<ParsedDate> date = parse(text->utf8());
  if (!date) vm.refuse(fmt::format("parsing the date \"{}\"", text->utf8()), "write it as 2024-01-31T12:00:00Z");
  use_zone(vm, date->zone);
  return date->time;
}

Result<double> time_from_arguments(Vm& vm, const Call& call, Zone zone) {
  Fields fields{NAN, 0, 1};
  for (size_t field = 0; field < std::min<size_t>(call.size(), kWeekday); ++field)
    fields[field] = TRY(to_number(vm, call[field]));
  double year = std::trunc(fields[kYear]);
  if (year >= 0 && year <= 99) fields[kYear] = 1900 + year;
  use_zone(vm, zone);
  return time_of(fields);
}

std::string unknown_date_text(Form form) {
  return form == Form::TimeOnly ? hole("time", "##:##:##") + " GMT" + hole("time zone") : hole("date");
}

std::string date_text(Vm& vm, Value time, Form form) {
  if (time.is_unknown()) return unknown_date_text(form);
  if (std::isnan(time.as_number())) return "Invalid Date";
  use_zone(vm, form == Form::Utc ? Zone::Utc : Zone::Local);
  Fields fields = fields_of(time.as_number());
  std::string_view weekday = kDayNames[static_cast<size_t>(fields[kWeekday])];
  std::string_view month = kMonthNames[static_cast<size_t>(fields[kMonth])];
  std::string year = fmt::format("{}{:04}", fields[kYear] < 0 ? "-" : "", std::abs(fields[kYear]));
  std::string clock = fmt::format("{:02}:{:02}:{:02}", fields[kHour], fields[kMinute], fields[kSecond]);
  if (form == Form::Utc) return fmt::format("{}, {:02} {} {} {} GMT", weekday, fields[kDay], month, year, clock);
  std::string date = fmt::format("{} {} {:02} {}", weekday, month, fields[kDay], year);
  if (form == Form::DateOnly) return date;
  return (form == Form::Full ? date + " " : "") + clock + " GMT+0000 (Coordinated Universal Time)";
}

Result<Value> time_from_one_argument(Vm& vm, Value value) {
  if (auto* date = as<Date>(value)) return date->time;
  value = TRY(to_primitive(vm, value));
  if (value.is_unknown() && !is_unknown_number(value)) value = concretize(vm, value, "a date made from");
  return value.is_string() ? Value::number(parse_or_refuse(vm, value.as_string())) : to_time(vm, value);
}

Result<Value> construct(Vm& vm, const Call& call) {
  if (!call.new_target) return from_symbolic_text(vm, date_text(vm, vm.host().wall_clock(), Form::Full));
  Value time = call.size() == 0   ? vm.host().wall_clock()
               : call.size() == 1 ? TRY(time_from_one_argument(vm, call[0]))
                                  : Value::number(TRY(time_from_arguments(vm, call, Zone::Local)));
  return Date::create(vm, time, TRY(prototype_for(vm, call.new_target, kDatePrototype)));
}

Result<Value> now(Vm& vm, const Call&) { return vm.host().wall_clock(); }
Result<Value> utc(Vm& vm, const Call& call) { return Value::number(TRY(time_from_arguments(vm, call, Zone::Utc))); }
Result<Value> parse_date(Vm& vm, const Call& call) {
  return Value::number(parse_or_refuse(vm, TRY(to_string(vm, call[0]))));
}

Result<Date*> this_date(Vm& vm, const Call& call) {
  if (auto* date = as<Date>(call.self)) return date;
  return vm.type_error("this is not a Date object.");
}

Result<Value> get_time(Vm& vm, const Call& call) { return TRY(this_date(vm, call))->time; }

Result<Value> set_time(Vm& vm, const Call& call) {
  Date* date = TRY(this_date(vm, call));
  Value time = TRY(to_primitive(vm, call[0], Hint::Number));
  return date->time = TRY(to_time(vm, time.is_unknown() ? unknown_to_number(vm, time.as_unknown()) : time));
}

/// The clock keeps the fields of its own readings consistent. Those of any other time have only their bounds.
Value unknown_field(Vm& vm, Value time, Field field, Zone zone) {
  const UnknownNumber& number = *as_unknown<UnknownNumber>(time);
  bool is_kept = number.curve.size() == 0 && (zone == Zone::Local || field == kSecond || field == kMillisecond);
  if (Quantity* kept = is_kept ? number.quantity->date_field(vm, field) : nullptr) return vm.make<UnknownNumber>(kept);
  const FieldFacts& facts = kFieldFacts[field];
  return bounded_number(vm, facts.label, {facts.least, facts.most}, true);
}

template <Field kField, Zone kZone>
Result<Value> get_field(Vm& vm, const Call& call) {
  Value time = TRY(get_time(vm, call));
  if (time.is_unknown()) return unknown_field(vm, time, kField, kZone);
  if (std::isnan(time.as_number())) return time;
  use_zone(vm, kZone);
  return Value::number(fields_of(time.as_number())[kField]);
}

/// `date.setSeconds(date.getSeconds() + 5)` moves an unknown date by a known amount. No other change can be followed.
Result<Value> with_field_moved(Vm& vm, Value time, Field field, Zone zone, const Call& call) {
  Value change =
      compute(vm, Operator::Subtract, TRY(to_number_value(vm, call[0])), unknown_field(vm, time, field, zone));
  bool is_whole_change = change.is_number() && change.as_number() == std::trunc(change.as_number());
  if (call.size() != 1 || !is_whole_change || kFieldFacts[field].unit == 0) {
    refuse_unknown(vm, "changing a part of the date", time);
  }
  return to_time(vm, compute(vm, Operator::Add, time, Value::number(change.as_number() * kFieldFacts[field].unit)));
}

/// Sets `kFirst` and, from further arguments, the smaller fields of the date or of the time of day.
template <Field kFirst, Zone kZone>
Result<Value> set_fields(Vm& vm, const Call& call) {
  constexpr size_t kMostFields = (kFirst <= kDay ? kDay : kMillisecond) - kFirst + 1;
  Date* date = TRY(this_date(vm, call));
  use_zone(vm, kZone);
  if (date->time.is_unknown()) return date->time = TRY(with_field_moved(vm, date->time, kFirst, kZone, call));
  double time = date->time.as_number();
  Fields fields = fields_of(std::isnan(time) ? 0 : time);
  for (size_t i = 0; i < std::clamp<size_t>(call.size(), 1, kMostFields); ++i) {
    fields[kFirst + i] = TRY(to_number(vm, call[i]));
  }
  if (std::isnan(time) && kFirst != kYear) return Value::real(time);
  return date->time = Value::number(time_of(fields));
}

Result<Value> get_timezone_offset(Vm& vm, const Call& call) {
  Value time = TRY(get_time(vm, call));
  if (time.is_number() && std::isnan(time.as_number())) return time;
  use_zone(vm, Zone::Local);
  return Value::integer(0);
}

template <Form kForm>
Result<Value> to_form(Vm& vm, const Call& call) {
  return from_symbolic_text(vm, date_text(vm, TRY(get_time(vm, call)), kForm));
}

/// The locale is the user's, so the text is unknown even for a known date.
Result<Value> to_locale_form(Vm& vm, const Call& call) {
  Value time = TRY(get_time(vm, call));
  if (time.is_number() && std::isnan(time.as_number())) return vm.string("Invalid Date");
  return from_symbolic_text(vm, hole("local time"));
}

Result<Value> to_iso_string(Vm& vm, const Call& call) {
  std::optional<std::string> text = TRY(this_date(vm, call))->iso_text();
  if (!text) return vm.range_error("Invalid time value");
  return from_symbolic_text(vm, *text);
}

Result<Value> to_json(Vm& vm, const Call& call) {
  Object* object = TRY(to_object(vm, call.self));
  Value time = TRY(to_primitive(vm, object, Hint::Number));
  if (time.is_number() && !std::isfinite(time.as_number())) return Value::null();
  return invoke(vm, object, "toISOString"_key);
}

Result<Value> date_to_primitive(Vm& vm, const Call& call) {
  if (!call.self.is_object()) return incompatible_receiver(vm, call);
  std::u16string_view hint = call[0].is_string() ? call[0].as_string()->view() : u"";
  if (hint != u"number" && hint != u"string" && hint != u"default")
    return vm.type_error("Invalid hint: " + describe(vm, call[0]));
  return ordinary_to_primitive(vm, call.self.as_object(), hint == u"number" ? Hint::Number : Hint::String);
}

#define DATE_FIELD(name, field, arguments)                                           \
  method("get" name, 0, get_field<field, Zone::Local>, kReads),                      \
      method("set" name, arguments, set_fields<field, Zone::Local>, kTakesUnknowns), \
      method("getUTC" name, 0, get_field<field, Zone::Utc>, kReads),                 \
      method("setUTC" name, arguments, set_fields<field, Zone::Utc>, kTakesUnknowns)

constexpr Member kPrototypeMembers[] = {
    object("constructor", kDate),
    method("getTime", 0, get_time, kReads),
    method("valueOf", 0, get_time, kReads),
    method("setTime", 1, set_time, kTakesUnknowns),
    DATE_FIELD("FullYear", kYear, 3),
    DATE_FIELD("Month", kMonth, 2),
    DATE_FIELD("Date", kDay, 1),
    DATE_FIELD("Hours", kHour, 4),
    DATE_FIELD("Minutes", kMinute, 3),
    DATE_FIELD("Seconds", kSecond, 2),
    DATE_FIELD("Milliseconds", kMillisecond, 1),
    method("getDay", 0, get_field<kWeekday, Zone::Local>, kReads),
    method("getUTCDay", 0, get_field<kWeekday, Zone::Utc>, kReads),
    method("getTimezoneOffset", 0, get_timezone_offset, kReads),
    method("toString", 0, to_form<Form::Full>, kReads),
    method("toDateString", 0, to_form<Form::DateOnly>, kReads),
    method("toTimeString", 0, to_form<Form::TimeOnly>, kReads),
    method("toUTCString", 0, to_form<Form::Utc>, kReads),
    method("toLocaleString", 0, to_locale_form, kReads),
    method("toLocaleDateString", 0, to_locale_form, kReads),
    method("toLocaleTimeString", 0, to_locale_form, kReads),
    method("toISOString", 0, to_iso_string, kReads),
    method("toJSON", 1, to_json, kReads),
    method("@@toPrimitive", 1, date_to_primitive, kReads, kConfigurable),
};

#undef DATE_FIELD

constexpr Member kConstructorMembers[] = {
    method("now", 0, now, kReads),
    method("parse", 1, parse_date, kPure),
    method("UTC", 7, utc, kPure),
};

}  // namespace

Date* Date::create(Vm& vm, Value time, Object* prototype) {
  return vm.make<Date>(prototype ? prototype : vm.builtin(kDatePrototype), time);
}

std::optional<std::string> Date::iso_text() const {
  if (time.is_unknown()) return hole("date", "####-##-##T##:##:##.###Z");
  if (std::isnan(time.as_number())) return std::nullopt;
  Fields fields = fields_of(time.as_number());
  double year = fields[kYear];
  std::string year_text = year >= 0 && year <= 9999 ? fmt::format("{:04}", year) : fmt::format("{:+07}", year);
  return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", year_text, fields[kMonth] + 1, fields[kDay],
                     fields[kHour], fields[kMinute], fields[kSecond], fields[kMillisecond]);
}

void Date::trace(Tracer& tracer) const {
  Object::trace(tracer);
  tracer.visit(time);
}

constinit const Builtin kDatePrototype{.path = "Date.prototype", .members = kPrototypeMembers};
constinit const Builtin kDate{.path = "Date",
                              .members = kConstructorMembers,
                              .code = construct,
                              .length = 7,
                              .traits = kReads,
                              .prototype = &kDatePrototype};

}  // namespace tickorder::js
