#pragma once

#include <limits>
#include <optional>
#include <string>

#include "model/js/vm.h"

namespace tickorder::loop {

/// util.inspect's options, with its defaults.
struct InspectOptions {
  static constexpr double kUnlimited = std::numeric_limits<double>::infinity();

  double depth = 2;
  /// The default depends on the runtime.
  std::optional<double> break_length;
  /// How many inner levels may share a line. Zero is `compact: false`, and -1 is `compact: true`.
  int compact = 3;
  double max_array_length = 100;
  double max_string_length = 10'000;
  bool show_hidden = false;
  bool show_proxy = false;
  bool custom_inspect = true;
  bool sorted = false;
  bool colors = false;
};

/// util.inspect, as UTF-8 with holes.
js::Result<std::string> inspect(js::Vm& vm, js::Value value, const InspectOptions& options = {});
/// Applies a snippet's options object. Refuses the options that are not modelled.
js::Result<InspectOptions> read_inspect_options(js::Vm& vm, js::Value object, InspectOptions options = {});
/// The code of util.inspect, for a table with kTakesUnknowns.
js::Result<js::Value> inspect_function(js::Vm& vm, const js::Call& call);

/// One of the browser's own objects, which DevTools shows as its interface's name and a choice of its properties.
js::Result<js::Value> devtools_widget(js::Vm& vm, js::Object* object);

/// A second base class for a host's object that prints with more than its own properties. An object that inherits
/// from a host's prototype, and is neither this nor an error nor has `@@for:nodejs.util.inspect.custom`, is refused.
class Printable {
 public:
  /// Text, with any holes, to print as it is; or an object to print in its place, which may be this one.
  /// A stand-in is named by its prototype, as any object is.
  virtual js::Result<js::Value> printed_form(js::Vm& vm) = 0;

 protected:
  ~Printable() = default;
};

}  // namespace tickorder::loop
