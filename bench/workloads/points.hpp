// The query points of a row.
#pragma once

#include <span>
#include <string>

#include "harness/column.hpp"
#include "harness/settings.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {

struct PointBatch {
  Column<double> x, y;
};

/// Where a footprint is placed. Headings are radians.
struct PoseColumns {
  std::span<const double> x, y, heading;
};

/// Whether `source` is "uniform", "near", "on-edge", "lattice" or "clustered".
bool is_workload(const std::string& source);

/// The seeded points of a workload for this shape, or else those of the CSV file `source`.
PointBatch points_from(const std::string& source, const Shape& shape, const Settings& settings);

/// Seeded points, uniform in `box`.
PointBatch points_in(const Box& box, const Settings& settings);

template <class Doubles>
Column<float> as_floats(const Doubles& values) {
  return {values.begin(), values.end()};
}

}  // namespace sameside::bench
