// Fitting a strip round the edges in a cell.
#pragma once

#include <cstddef>

#include "build/cell_table.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::build {

/// A strip that has every height, and so settles no point.
inline constexpr Strip whole_cell{0, INT8_MIN, INT8_MAX};

/// A strip that holds all that the chains have in a cell, which is not in a rim.
Strip fit_strip(const EdgesView& edges, Chains chains, const Cell& cell) noexcept;

/// How many heights a strip spans. Its whole cell spans about 128.
int thickness_of(Strip strip) noexcept;

/// Writes a chain with no edges for each polygon that holds the cell's points below the strip, or
/// those above it, and returns how many. `side` is `Strip::below` or `Strip::above`.
std::size_t polygons_beside(const EdgesView& edges, Chains chains, const Box& cell, bool non_zero,
                            Strip strip, std::uint32_t side, Chain* polygons) noexcept;

}  // namespace sameside::build
