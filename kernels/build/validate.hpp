// Checks the invariants that searches rely on. Debug builds run these after every build, and so do
// the tests. Each returns a sentence that names a broken invariant, or null if all hold.
#pragma once

#include "build/mesh.hpp"
#include "build/polygon.hpp"
#include "build/polygon_set.hpp"

namespace sameside::build {

const char* first_fault(const BuiltPolygon& polygon) noexcept;
const char* first_fault(const BuiltSet& set) noexcept;
const char* first_fault(const BuiltMesh& mesh) noexcept;

}  // namespace sameside::build
