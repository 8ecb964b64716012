// Runs a checked query of points against one region.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "runtime/blocks.hpp"
#include "runtime/costs.hpp"
#include "runtime/region_sinks.hpp"
#include "search/polygon.hpp"
#include "search/solid.hpp"
#include "search/surface.hpp"
#include "simd/regions.hpp"

namespace sameside::runtime {

// Each of these writes a block's region codes, by the kernel for that kind of region.

template <class T>
void locate_block(Isa isa, const CellIndex& index, const PointBlock<T>& points,
                  std::uint8_t* codes) {
  kernel::locate_in_cells<T>.version_for(isa)({index, as_strided(points), codes});
}
template <class T>
void locate_block(Isa isa, const RingsView& rings, const PointBlock<T>& points,
                  std::uint8_t* codes) {
  kernel::locate_in_rings<T>.version_for(isa)({rings, points, codes});
}
template <class T>
void locate_block(Isa isa, const ConvexRing& ring, const PointBlock<T>& points,
                  std::uint8_t* codes) {
  kernel::locate_in_convex<T>.version_for(isa)({ring, points, codes});
}
template <class T>
void locate_block(Isa isa, const Circle& disc, const PointBlock<T>& points, std::uint8_t* codes) {
  kernel::locate_in_disc<T>.version_for(isa)({disc, points, codes});
}

/// `axes` are the points' x and y, and for a solid z. Returns what `write_answers` does.
template <class T, class Region>
std::size_t locate_points(Isa isa, const Region& region, std::span<const Column> axes,
                          const RegionOutput& out, const MatchOptions& options) {
  constexpr bool has_index = std::is_same_v<Region, CellIndex>;
  // A look-up in an index is so quick that copying the points would add half to its time.
  const Batch batch{axes[0].size, axes, {}, has_index && !options.invert};
  const auto locate = [&](const Block<T>& block) {
    if constexpr (has_index) {
      kernel::locate_in_cells<T>.version_for(isa)({region, block.strided_points(), block.codes});
    } else if constexpr (std::is_same_v<Region, SolidView>) {
      kernel::locate_in_solid<T>.version_for(isa)({region,
                                                   {block.points(0), block.numbers(2)},
                                                   options.boundary == BoundaryRule::half_open,
                                                   block.codes});
      if (options.invert)
        kernel::flag_non_finite<T>.version_for(isa)({block.points(1), block.codes});
    } else if constexpr (std::is_same_v<Region, SurfaceView>) {
      return kernel::locate_on_surface<T>.version_for(isa)(
          {region, options.invert, block.points(0), block.codes});
    } else {
      locate_block(isa, region, block.points(0), block.codes);
    }
    if (options.invert) kernel::flag_non_finite<T>.version_for(isa)({block.points(0), block.codes});
  };
  const auto classify = [&](Range range, CodeSink sink) {
    for_each_block<T, std::is_same_v<Region, SolidView> || std::is_same_v<Region, SurfaceView>
                          ? Scratch::small
                          : Scratch::large>(batch, range, [&](const Block<T>& block) {
      locate(block);
      sink(block.codes, {block.first, block.size});
    });
  };
  return write_answers({{batch.size, cost_of_locating(region)}, classify}, out, options);
}

}  // namespace sameside::runtime
