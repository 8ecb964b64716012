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
/// By the kernel's name. One without _2d or _3d serves both.
using Oracles = std::map<std::string, std::function<void(const Inputs&, Verdict&)>>;

/// Sides, triangles, distances, intersections and rays.
Oracles incidence_oracles();
/// Products, rotations, maps, headings and tangents.
Oracles motion_oracles();

inline void judge_kernel(const Kernel& kernel, const Row& row, Verdict& verdict) {
  static const Oracles oracles = [] {
    Oracles all = incidence_oracles();
    all.merge(motion_oracles());
    return all;
  }();
  const std::string& name = kernel.name;
  Inputs inputs;
  for (const Tuple& tuple : row) inputs.push_back(exactly(tuple));
  oracles.at(oracles.contains(name) ? name : name.substr(0, name.rfind('_')))(inputs, verdict);
}

}  // namespace sameside::test
