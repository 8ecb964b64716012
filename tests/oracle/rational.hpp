// The truth, in GMP rationals. It shares no code with the library, and casts its ray another way.
#pragma once

#include <map>

#include "sameside/orientation.hpp"
#include "support/region_queries.hpp"
#include "support/scenes.hpp"

namespace sameside::test {

Side rational_orientation(double ax, double ay, double bx, double by, double px, double py);

std::map<FillRule, Truths> rational_truths(const Scene& scene);

}  // namespace sameside::test
