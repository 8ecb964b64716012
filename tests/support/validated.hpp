// Passes on the result of a build, once the library's validator has found its shape sound.
#pragma once

#include <stdexcept>

#include "api/shapes.hpp"

namespace sameside::test {

template <class Shape>
Result<Shape> validated(Result<Shape> shape) {
  const char* fault = shape ? api::first_fault(detail::data_of(*shape)) : nullptr;
  if (fault != nullptr) throw std::logic_error(fault);
  return shape;
}

}  // namespace sameside::test
