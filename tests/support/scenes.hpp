// The point-in-polygon inputs. The oracle checks the reference on the very scenes on which the
// reference checks every other path.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "support/cloud.hpp"
#include "support/hard_shapes.hpp"

namespace sameside::test {

struct Scene {
  Outline outline;
  Cloud points;
};

std::vector<std::string> scene_family_names();

/// Visits each scene of a family with float and double vertices times float and double points.
/// Stops at the first that fails the test.
void for_each_scene(std::size_t family_index, const std::function<void(const Scene&)>& visit);

/// Hard points around a small self-crossing shape with a hole, for tests of everything but
/// geometry.
Scene sample_scene(std::size_t point_count, Precision precision = Precision::binary64);

}  // namespace sameside::test
