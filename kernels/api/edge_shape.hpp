// A Polygon or a PolygonSet, as distances and casts see it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "api/shapes.hpp"

namespace sameside::api {

template <class T>
class EdgeShape {
 public:
  EdgeShape(const Polygon& polygon)
      : edges_(detail::data_of(polygon).rings.edges),
        region_(detail::data_of(polygon).region<T>()) {}
  EdgeShape(const PolygonSet& set)
      : edges_(detail::data_of(set).rings.edges),
        region_(detail::data_of(set).region<T>()),
        set_(&detail::data_of(set).view) {}

  [[nodiscard]] Vec2<double> tail(std::uint32_t edge) const { return edges_.vertex(edge); }
  [[nodiscard]] Vec2<double> head(std::uint32_t edge) const { return edges_.vertex(edge + 1); }

  /// Writes the block's region codes.
  void locate(const Kernels<T>& kernels, Block<T>& block) const { region_.locate(kernels, block); }

  void search(Kernel<T> kernel, Block<T>& block, std::uint32_t* found = nullptr) const {
    const EdgeQuery query{&edges_, found};
    block.shape = &query;
    kernel(block);
    block.shape = nullptr;
  }

  /// Writes the caller's own numbers for an edge and its polygon, to the outputs that are given.
  void report(std::uint32_t edge, std::size_t index, std::span<std::int32_t> edges,
              std::span<std::int32_t> polygons) const {
    if (edges.empty() && polygons.empty()) return;
    const bool found = edge != no_edge;
    const std::uint32_t ring = found ? piece_of(edge, edges_.offsets, edges_.ring_count) : 0;
    // Each earlier ring gained one closing vertex.
    if (!edges.empty()) edges[index] = found ? static_cast<std::int32_t>(edge - ring) : -1;
    if (polygons.empty()) return;
    const std::uint32_t polygon =
        found && set_ != nullptr ? piece_of(ring, set_->first_rings, set_->polygon_count) : 0;
    polygons[index] = found ? static_cast<std::int32_t>(polygon) : -1;
  }

 private:
  static std::uint32_t piece_of(std::uint32_t item, const std::uint32_t* offsets,
                                std::size_t pieces) {
    return static_cast<std::uint32_t>(std::upper_bound(offsets, offsets + pieces, item) - offsets -
                                      1);
  }

  const EdgesView& edges_;
  detail::Region<T> region_;
  const SetView* set_ = nullptr;
};

}  // namespace sameside::api

/// Writes a macro of T and the shape's parameter for both types and both kinds of shape.
#define SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(DEFINE) \
  DEFINE(float, Polygon, polygon)                \
  DEFINE(double, Polygon, polygon) DEFINE(float, PolygonSet, set) DEFINE(double, PolygonSet, set)
