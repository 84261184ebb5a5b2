#pragma once

#include "model/js/builtin.h"

namespace tickorder::node {

extern const js::Builtin kFsModule, kFsPromisesModule;

}  // namespace tickorder::node
