// The closed mesh of a job with --solid.
#pragma once

#include <vector>

#include "cli/commands.hpp"
#include "sameside/triangle_mesh.hpp"

namespace sameside::cli {

/// An OBJ, an STL or a saved TriangleMesh. Any number of threads may ask at once.
class SolidFile {
 public:
  /// Throws a ReadError that names an open edge, unless the mesh is closed.
  explicit SolidFile(const TableArguments& arguments);

  /// A rule leaves none on the boundary.
  [[nodiscard]] std::vector<Location> locations(const formats::PointColumns& batch) const;
  [[nodiscard]] std::vector<double> distances(const formats::PointColumns& batch) const;

 private:
  TriangleMesh mesh_;
  Rules rules_;
};

}  // namespace sameside::cli
