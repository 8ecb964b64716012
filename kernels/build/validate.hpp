// Checks of a shape's block. Each returns a sentence that names a fault, or null if there is none.
#pragma once

#include <cstddef>
#include <span>

#include "base/workers.hpp"
#include "build/shape.hpp"

namespace sameside::build {

/// Checks bytes from anywhere: the checksum, and all that keeps a build or a query within the block
/// and finite. They start at a multiple of 8 with a `BlockHeader` of this version and of their
/// size. An index of another version is left unread. Call it in the standard floating-point mode.
const char* first_fault(std::span<const std::byte> block, Workers workers) noexcept;

/// Also checks what only right answers depend on. Debug builds run this after every build, and so
/// do the tests.
const char* first_fault(const Shape& shape) noexcept;

}  // namespace sameside::build
