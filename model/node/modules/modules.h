#pragma once

#include "model/js/builtin.h"

/// The tables of the modules that only the registry needs.
namespace tickorder::node {

extern const js::Builtin kAssert, kStrictAssert, kCryptoModule, kOsModule, kPathModule, kTimersPromisesModule,
    kUrlModule, kUtilModule, kUtilTypes;

}  // namespace tickorder::node
