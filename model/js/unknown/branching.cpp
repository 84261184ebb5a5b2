#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "model/js/unknown/cells.h"

/// Tests of unknown numbers. Each comes down to whether one quantity reaches a threshold.
namespace tickorder::js {
namespace {

bool holds(Operator op, double a, double b) {
  switch (op) {
    case Operator::Less: return a < b;
    case Operator::LessOrEqual: return a <= b;
    case Operator::Greater: return a > b;
    default: return a >= b;
  }
}

Operator mirrored(Operator op) {
  switch (op) {
    case Operator::Less: return Operator::Greater;
    case Operator::LessOrEqual: return Operator::GreaterOrEqual;
    case Operator::Greater: return Operator::Less;
    default: return Operator::LessOrEqual;
  }
}

double resolve_or_refuse(Vm& vm, Value number) { return concretize(vm, number, "a branch on").as_number(); }

bool compare_with_known(Vm& vm, Operator op, UnknownNumber& number, double bound) {
  Quantity& quantity = *number.quantity;
  auto test = [&](double x) { return holds(op, number.curve.at(x), bound); };
  bool is_awaited = quantity.is_awaited(vm);
  Interval domain = is_awaited ? Interval{0, std::numeric_limits<double>::max()} : quantity.range(vm, Extent::Possible);
  if (std::isinf(bound)) return holds(op, 0, bound);
  bool at_least = test(domain.least);
  if (at_least == test(domain.most)) return at_least;
  if (!quantity.can_fork()) return holds(op, resolve_or_refuse(vm, &number), bound);

  double threshold = first_where(domain, quantity.is_whole(), [&](double x) { return test(x) != at_least; });
  if (is_awaited) quantity.wait_for(vm, threshold);
  return (is_awaited || quantity.reaches(vm, threshold)) != at_least;
}

/// The point at which the number passes the middle of its values. It has more than one.
double middle_threshold(Vm& vm, const UnknownNumber& number) {
  Interval domain = number.quantity->range(vm, Extent::Possible);
  Interval values = number.range(vm);
  double middle = std::min(std::midpoint(values.least, values.most), std::nextafter(values.most, values.least));
  bool starts_above = number.curve.at(domain.least) > middle;
  return first_where(domain, number.quantity->is_whole(),
                     [&](double x) { return (number.curve.at(x) > middle) != starts_above; });
}

bool has_more_values(Vm& vm, const UnknownNumber& number, size_t most) {
  Interval values = number.range(vm);
  if (number.is_whole()) return !((values.most - values.least) / number.spacing().stride < static_cast<double>(most));
  Interval domain = number.quantity->range(vm, Extent::Possible);
  double last = number.curve.at(domain.most);
  for (double value = number.curve.at(domain.least); value != last; value = number.curve.at(domain.least)) {
    if (--most == 0) return true;
    domain.least =
        first_where(domain, number.quantity->is_whole(), [&](double x) { return number.curve.at(x) != value; });
  }
  return false;
}

/// Halves its range at each fork, so that a value's condition is short.
std::optional<double> narrow_to_one_value(Vm& vm, const UnknownNumber& number, size_t most_values) {
  if (has_more_values(vm, number, most_values)) return std::nullopt;
  for (Interval values = number.range(vm); values.least != values.most; values = number.range(vm)) {
    number.quantity->reaches(vm, middle_threshold(vm, number));
  }
  return number.only_value(vm);
}

/// For two numbers whose ranges overlap: either can be the larger, if they come from two draws that nothing binds.
std::optional<bool> compare_free_draws(Vm& vm, const UnknownNumber& a, const UnknownNumber& b) {
  auto* first = dynamic_cast<Draw*>(a.quantity);
  auto* second = dynamic_cast<Draw*>(b.quantity);
  auto is_free = [](const Draw* draw) { return draw && draw->can_fork() && !draw->tie && !draw->remainder; };
  if (first == second || !is_free(first) || !is_free(second)) return std::nullopt;
  first->tie = second->tie = vm.make<Spent>("it was compared with another unknown number");
  std::string test = fmt::format("the comparison of {} with {}", first->name(), second->name());
  return vm.host().fork({test + " is true", test + " is false"});
}

}  // namespace

std::optional<double> resolve(Vm& vm, Value number, size_t most_values) {
  auto* unknown = as_unknown<UnknownNumber>(number);
  if (!unknown) return number.as_number();
  if (std::optional<double> value = unknown->only_value(vm)) return value;
  if (unknown->quantity->is_awaited(vm)) return std::nullopt;
  if (unknown->quantity->can_fork()) return narrow_to_one_value(vm, *unknown, most_values);
  std::optional<double> quantity = unknown->quantity->resolve(vm);
  return quantity ? std::optional(unknown->curve.at(*quantity)) : std::nullopt;
}

bool compare(Vm& vm, Operator op, Value left, Value right) {
  auto* a = as_unknown<UnknownNumber>(left);
  auto* b = as_unknown<UnknownNumber>(right);
  if (!a && !b) return holds(op, left.as_number(), right.as_number());
  if (!b) return compare_with_known(vm, op, *a, right.as_number());
  if (!a) return compare_with_known(vm, mirrored(op), *b, left.as_number());
  if (std::optional<Value> difference = exact_difference(vm, *a, *b)) {
    return compare(vm, op, *difference, Value::integer(0));
  }
  if (!a->quantity->is_awaited(vm) && !b->quantity->is_awaited(vm)) {
    Interval first = a->range(vm);
    Interval second = b->range(vm);
    bool outcome = holds(op, first.least, second.most);
    if (outcome == holds(op, first.most, second.least)) return outcome;
  }
  if (std::optional<double> value = resolve(vm, right)) return compare_with_known(vm, op, *a, *value);
  if (std::optional<double> value = resolve(vm, left)) return compare_with_known(vm, mirrored(op), *b, *value);
  if (std::optional<bool> outcome = compare_free_draws(vm, *a, *b)) return *outcome;
  refuse_unknown(vm, "a branch on", left);
}

bool numbers_equal(Vm& vm, Value a, Value b) {
  if (!a.is_unknown()) std::swap(a, b);
  auto* number = as_unknown<UnknownNumber>(a);
  if (number && !b.is_unknown()) {
    double known = b.as_number();
    if (std::isnan(known) || (number->is_whole() && known != std::floor(known))) return false;
    // A wait for one exact value may miss it, so only a wait for the clock to move on has a sure end.
    if (number->quantity->is_awaited(vm) && number->curve.at(0) != known) refuse_unknown(vm, "a wait for exactly", a);
  }
  return compare(vm, Operator::GreaterOrEqual, a, b) && compare(vm, Operator::LessOrEqual, a, b);
}

}  // namespace tickorder::js
