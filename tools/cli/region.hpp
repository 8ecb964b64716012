#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/point_table.hpp"
#include "formats/shapes.hpp"
#include "sameside/location.hpp"
#include "sameside/polygon.hpp"

namespace sameside::cli {

/// All the polygons of a file, in a tree of bounding boxes, so that a point meets only those near
/// it. Any number of threads may query it at once.
class Region {
 public:
  Region(const std::vector<formats::Shape>& shapes, std::size_t expected_points, unsigned threads);

  [[nodiscard]] bool empty() const { return parts_.empty(); }
  /// The strongest location of each point in any polygon.
  [[nodiscard]] std::vector<Location> locate(const formats::PointColumns& points) const;

 private:
  struct Box {
    double min_x = 0, min_y = 0, max_x = 0, max_y = 0;
  };
  struct Part {
    Box box;
    Polygon polygon;
  };
  struct Query;

  void build_tree(std::span<Part> parts);
  void descend(std::size_t node, std::span<const Part> parts, std::span<std::uint32_t> candidates,
               Query& query) const;

  std::vector<Part> parts_;
  /// In preorder. A node stands for a run of `parts_`, and its two children for the halves.
  std::vector<Box> tree_;
};

}  // namespace sameside::cli
