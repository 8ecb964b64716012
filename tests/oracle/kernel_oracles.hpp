// What each kernel of the catalogue must answer, in rationals. It shares no code with the library,
// and mostly solves for points where the library takes signs of determinants.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "oracle/exact_vector.hpp"
#include "oracle/verdict.hpp"

namespace sameside::test {

/// In the catalogue's order. A single number is a vector of one axis.
using Inputs = std::vector<Vector>;
/// By the kernel's name.
using Oracles = std::map<std::string, std::function<void(const Inputs&, Verdict&)>>;

/// Sides, triangles, distances, intersections and rays.
Oracles incidence_oracles();
/// Products, rotations, maps, headings and tangents.
Oracles motion_oracles();

}  // namespace sameside::test
