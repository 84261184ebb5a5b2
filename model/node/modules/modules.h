#pragma once

#include "model/js/builtin.h"

/// The tables of the modules that only the registry needs.
namespace tickorder::node {

extern const js::Builtin kAssert, kStrictAssert, kCryptoModule, kWebCrypto, kDnsModule, kDnsPromisesModule, kOsModule,
    kPathModule, kUrlModule, kUtilModule, kUtilTypes, kZlibModule, kWorkerThreadsModule, kMessageChannel, kMessagePort;

}  // namespace tickorder::node
