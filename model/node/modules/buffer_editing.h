#pragma once

#include "model/js/builtins/typed_array.h"

/// The methods of Buffer that change it, or that read numbers from it. Arguments that Node rejects are refused.
namespace tickorder::node {

js::Result<js::Value> buffer_write(js::Vm& vm, const js::Call& call);
js::Result<js::Value> buffer_fill(js::Vm& vm, const js::Call& call);
js::Result<js::Value> buffer_copy(js::Vm& vm, const js::Call& call);

js::Result<js::Value> read_number(js::Vm& vm, const js::Call& call, js::ElementType type, std::endian order);
js::Result<js::Value> write_number(js::Vm& vm, const js::Call& call, js::ElementType type, std::endian order);

template <js::ElementType Type, std::endian Order = std::endian::little>
js::Result<js::Value> buffer_read_number(js::Vm& vm, const js::Call& call) {
  return read_number(vm, call, Type, Order);
}
template <js::ElementType Type, std::endian Order = std::endian::little>
js::Result<js::Value> buffer_write_number(js::Vm& vm, const js::Call& call) {
  return write_number(vm, call, Type, Order);
}

}  // namespace tickorder::node
