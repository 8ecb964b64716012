// This has a file of its own, so that a program that loads no shape does not link the validator.
#include "build/validate.hpp"

#include "api/shapes.hpp"
#include "runtime/float_mode.hpp"

namespace sameside::api {

const char* first_fault(const build::Shape& shape) noexcept {
  const runtime::StandardFloatMode mode;
  return build::first_fault(shape);
}

}  // namespace sameside::api
