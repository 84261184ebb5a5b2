#pragma once

#include "model/js/operations.h"

namespace tickorder::node::streams {

/// "Not Found".
std::string_view status_phrase(js::Vm& vm, int code);
bool status_has_body(int code);
/// http.STATUS_CODES.
js::Value make_status_codes(js::Vm& vm);

}  // namespace tickorder::node::streams
