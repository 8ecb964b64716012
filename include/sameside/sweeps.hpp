// Discs that move among the edges of a Polygon or a PolygonSet, inside it or outside. Inputs of
// size 1 broadcast. docs/moving-things.md has the error bounds. These calls allocate nothing.
#pragma once

#include <cstdint>

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// One element a disc; any may be left out. A miss gives 0, NaN and -1, as does a NaN or infinite
/// input or a negative radius.
template <Coordinate T>
struct SweepOutputs {
  Elements<std::uint8_t> hit{};
  /// From 0 at the start to 1 at the end.
  MutableValues<T> t{};
  /// Where the disc touches the edge.
  MutablePoints2<T> point{};
  /// The unit vector from that point toward the disc's centre.
  MutablePoints2<T> normal{};
  /// The index, among the vertices that the shape was built from, of the edge's first.
  Elements<std::int32_t> edge{};
  /// The polygon that has that edge: 0 for a Polygon.
  Elements<std::int32_t> polygon{};
};

/// The first contact with any edge of a disc whose centre goes from `start` to `end`. Whether there
/// is one is exact, and grazing counts. An edge that the disc touches at the start is hit, at t =
/// 0, only if the disc moves closer to it.
SAMESIDE_API Result<void> sweep(const Points2<float>& start, const Points2<float>& end,
                                const Values<float>& radius, const Polygon& polygon,
                                const SweepOutputs<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> sweep(const Points2<double>& start, const Points2<double>& end,
                                const Values<double>& radius, const Polygon& polygon,
                                const SweepOutputs<double>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> sweep(const Points2<float>& start, const Points2<float>& end,
                                const Values<float>& radius, const PolygonSet& set,
                                const SweepOutputs<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> sweep(const Points2<double>& start, const Points2<double>& end,
                                const Values<double>& radius, const PolygonSet& set,
                                const SweepOutputs<double>& out,
                                const Options& options = {}) noexcept;

/// Where the disc ends up, sliding along walls and stopping in corners. It never passes through an
/// edge that its centre starts off. If it starts clear of all edges it ends so, and otherwise no
/// deeper in any. `out` may be `start` or `end`. A NaN or infinite input or a negative radius gives
/// NaN.
SAMESIDE_API Result<void> slide(const Points2<float>& start, const Points2<float>& end,
                                const Values<float>& radius, const Polygon& polygon,
                                const MutablePoints2<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> slide(const Points2<double>& start, const Points2<double>& end,
                                const Values<double>& radius, const Polygon& polygon,
                                const MutablePoints2<double>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> slide(const Points2<float>& start, const Points2<float>& end,
                                const Values<float>& radius, const PolygonSet& set,
                                const MutablePoints2<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> slide(const Points2<double>& start, const Points2<double>& end,
                                const Values<double>& radius, const PolygonSet& set,
                                const MutablePoints2<double>& out,
                                const Options& options = {}) noexcept;

}  // namespace sameside
