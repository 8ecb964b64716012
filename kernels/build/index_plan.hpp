// How much index a shape gets, and of what sort. This affects speed and memory, never an answer.
#pragma once

#include <cstddef>
#include <cstdint>

#include "layout/shape_block.hpp"
#include "sameside/polygon.hpp"

namespace sameside::build {

struct IndexPlan {
  IndexKind kind = IndexKind::none;
  std::size_t max_bytes = 0;

  /// The top grid's limits: its cells, and how often edges cross their borders.
  double top_cells = 0, top_crossings = 0;
  /// The share of the spare memory that the top grid may spend on those crossings.
  double top_share = 0;
  /// The top grid is stored as `Tiles`.
  bool has_tiles = false;
  /// The limit on crossings once marked tiles are cut into cells.
  double cell_crossings = 0;

  /// A cell whose edges take more runs than this is split, and one with many more gets a grid.
  std::uint32_t few_runs = 0, many_runs = 0;
  bool has_strips = false;
  /// A cell is also split if its strip is thick.
  bool thins_strips = false;
};

/// `held_bytes` is what the shape takes without an index.
IndexPlan plan_index(const BlockOptions& options, std::size_t held_bytes) noexcept;

}  // namespace sameside::build
