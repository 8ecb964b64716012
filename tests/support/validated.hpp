// Passes on the result of a build, once the library's validator has found its shape sound.
#pragma once

#include <stdexcept>

#include "api/shapes.hpp"
#include "runtime/float_mode.hpp"

namespace sameside::test {

template <class Shape>
Result<Shape> validated(Result<Shape> shape) {
  // Some tests build in a mode that flushes subnormals, or traps.
  const runtime::StandardFloatMode mode;
  const char* fault = shape ? build::first_fault(detail::data_of(*shape)) : nullptr;
  if (fault != nullptr) throw std::logic_error(fault);
  return shape;
}

}  // namespace sameside::test
