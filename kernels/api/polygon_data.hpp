#pragma once

#include <cstddef>

#include "index/cell_builder.hpp"
#include "index/closed_rings.hpp"
#include "sameside/polygon.hpp"

namespace sameside::detail {

struct PolygonData {
  index::ClosedRings rings;
  /// Empty when `index_kind` is `none`.
  index::CellStorage cells;
  IndexKind index_kind = IndexKind::none;
  /// As given, before repeats and empty rings were dropped.
  std::size_t vertex_count = 0;
  std::size_t ring_count = 0;
};

struct PolygonAccess {
  /// Also for the empty polygon, which owns none.
  static const PolygonData& data(const Polygon& polygon) noexcept;
  static Result<Polygon> build(const Rings& rings, const BuildOptions& options) noexcept;
};

}  // namespace sameside::detail
