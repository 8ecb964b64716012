// The shapes that rows are measured on: real outlines, generated rings and the user's files.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/advice.hpp"
#include "formats/shapes.hpp"
#include "sameside/polygon.hpp"

namespace sameside::bench {

using formats::Shape;
using Box = formats::Extent;
using Features = std::vector<Shape>;

/// The rings of all the features, as one shape.
Shape merge(const Features& features);

/// The path of a file under SAMESIDE_SHARED. Throws RowSkipped.
std::filesystem::path shared_file(const std::string& file);

/// The rings of all the features in a file, as one shape. A file with no vertex is an error.
Shape read_merged(const std::filesystem::path& file);

/// `name`.wkt from the bundled outlines, or else from SAMESIDE_SHARED. Throws RowSkipped.
Shape outline(const std::string& name);

Polygon build(const Shape& shape, const BuildOptions& options = {});

/// Vertices at equal angles on the unit circle.
Shape regular_ring(std::size_t vertices);
/// The same with every other vertex at `inner_radius`.
Shape star_ring(std::size_t vertices, double inner_radius);

/// Scaled so that its edges are 16 long on average, with every coordinate rounded to a whole
/// number.
Shape on_lattice(Shape shape);

inline Box bounds(const Shape& shape) { return formats::extent_of(shape.x, shape.y); }
/// The box of the ring with the greatest area.
Box largest_part_bounds(const Shape& shape);

/// Indices of vertices.
struct Edge {
  std::size_t from, to;
};

/// Each ring's edges, closed. Those of no length are left out, unless the ring has no other.
std::vector<Edge> edges_of(const Shape& shape);

}  // namespace sameside::bench
