// The parts of multipolygons, which should not overlap but sometimes do.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "formats/shapes.hpp"

namespace sameside::cli {

/// Makes each part a member, so that a feature holds whatever any of its parts holds.
void unite_parts(formats::Shape& shape);

/// The first feature in which a part has a vertex within another of its member. It tries a few
/// vertices of each part, for a bounded time, so it can miss an overlap.
std::optional<std::size_t> first_with_overlapping_parts(const std::vector<formats::Shape>& shapes);

}  // namespace sameside::cli
