// Polygons that break inexact geometry, or strain an index.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/shapes.hpp"
#include "sameside/locate.hpp"
#include "support/cloud.hpp"
#include "support/hard_numbers.hpp"

namespace sameside::test {

struct Outline {
  explicit Outline(Precision precision) : vertices(precision) {}
  Outline(const formats::Shape& shape, Precision precision)
      : vertices(shape.x, shape.y, precision), ring_offsets(shape.ring_offsets) {}

  /// Makes a ring of the vertices added since the last one.
  void end_ring() { ring_offsets.push_back(static_cast<std::uint32_t>(vertices.size())); }
  /// Copies the rings from `first` up to `end`.
  void add_rings(const Outline& source, std::size_t first, std::size_t end);
  /// The other end of the edge that starts at a vertex.
  [[nodiscard]] std::size_t vertex_after(std::size_t vertex) const;
  [[nodiscard]] Rings rings(FillRule fill_rule = FillRule::even_odd) const {
    return {vertices.view(), Offsets(ring_offsets), fill_rule};
  }

  Cloud vertices;
  std::vector<std::uint32_t> ring_offsets{0};
};

/// Rings as lists of x, y, x, y...
Outline outline_of(const std::vector<std::vector<double>>& rings,
                   Precision precision = Precision::binary64);
Outline wkt_outline(std::string_view text, Precision precision = Precision::binary64);
/// A file in data/, without its extension.
Outline bundled_outline(const std::string& name, Precision precision = Precision::binary64);
/// A simple ring around the origin, with a radius between a half and one.
Outline star(int vertex_count, Precision precision, Random& random);
Outline scaled(const Outline& source, int x_exponent, int y_exponent);

using Outlines = std::vector<Outline>;

/// Every triangle and quadrilateral on a 3 x 3 lattice, up to the choice of first vertex.
Outlines small_lattice_rings(Precision precision, Random& random);
Outlines lattice_scribbles(Precision precision, Random& random);
Outlines everyday_shapes(Precision precision, Random& random);
Outlines degenerate_shapes(Precision precision, Random& random);
Outlines every_vertex_count(Precision precision, Random& random);
Outlines scaled_shapes(Precision precision, Random& random);
Outlines rounded_differences(Precision precision, Random& random);
Outlines underflowing_slopes(Precision precision, Random& random);
Outlines mixed_magnitudes(Precision precision, Random& random);
Outlines specks_and_slivers(Precision precision, Random& random);
Outlines fans_and_combs(Precision precision, Random& random);
Outlines deep_windings(Precision precision, Random& random);
Outlines long_rings(Precision precision, Random& random);
Outlines bundled_outlines(Precision precision, Random& random);

}  // namespace sameside::test
