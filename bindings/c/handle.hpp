// What a sameside_shape is.
#pragma once

#include <variant>

#include "sameside/allocator.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"

struct sameside_shape {  // NOLINT(readability-identifier-naming)
  /// In the order of the SAMESIDE_SHAPE_ constants.
  std::variant<sameside::Polygon, sameside::PolygonSet, sameside::NavMesh> built;
  /// Where the handle itself came from.
  sameside::Allocator allocator;
};
