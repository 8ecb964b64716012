// Argument checks that several entry points share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "base/numbers.hpp"
#include "base/rings_view.hpp"
#include "runtime/column.hpp"
#include "sameside/locate.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"

/// Returns the error of a failed Result from the enclosing function.
#define SAMESIDE_TRY(...) \
  if (const auto& tried = (__VA_ARGS__); !tried) return tried.error()

/// Entry points are plain overloads, so that their arguments convert. This expands a macro of T
/// twice.
#define SAMESIDE_FOR_FLOAT_AND_DOUBLE(DEFINE) DEFINE(float) DEFINE(double)
/// The same for a macro of T and the number of axes.
#define SAMESIDE_FOR_EACH_TYPE_AND_DIMENSION(DEFINE) \
  DEFINE(float, 2) DEFINE(double, 2) DEFINE(float, 3) DEFINE(double, 3)

namespace sameside::api {

using runtime::Column;

/// The columns of a view of numbers, points or quaternions.
template <class View>
auto columns(const char* name, const View& view) {
  using runtime::column;
  if constexpr (requires { view.w; }) {
    return std::array{column(name, view.x), column(name, view.y), column(name, view.z),
                      column(name, view.w)};
  } else if constexpr (requires { view.z; }) {
    return std::array{column(name, view.x), column(name, view.y), column(name, view.z)};
  } else if constexpr (requires { view.y; }) {
    return std::array{column(name, view.x), column(name, view.y)};
  } else {
    return std::array{column(name, view)};
  }
}

/// Whether a view is default-made, which is how a caller leaves an output out.
inline bool is_left_out(std::span<const Column> axes) {
  return std::ranges::all_of(axes, [](const Column& axis) {
    return axis.data == nullptr && axis.size == 0 && axis.stride == 0;
  });
}

/// The axes of one view have one size, and none that has elements is null.
inline Result<void> check_axes(std::span<const Column> axes) {
  for (const Column& axis : axes) {
    SAMESIDE_TRY(runtime::check_size(axis, axes[0].size, "the axes of a view differ in size"));
  }
  return {};
}

inline Result<void> check_single(std::span<const Column> axes) {
  SAMESIDE_TRY(runtime::check_size(axes[0], 1, "this takes just one element"));
  return check_axes(axes);
}

inline Result<void> check_rule(BoundaryRule rule) {
  if (rule <= BoundaryRule::half_open) return {};
  return Error(ErrorCode::invalid_argument, "boundary", "not a boundary rule");
}

/// For a call that reports points by 32-bit indices.
inline Result<void> check_fits_32_bit_indices(std::size_t points) {
  constexpr std::uint64_t limit = std::uint64_t{1} << 32;
  if (points <= limit) return {};
  return Error(ErrorCode::too_large, "points", "indices can number at most 2^32 points", limit);
}

/// Not negative or NaN.
Result<void> check_distance(const char* name, double distance);

Result<void> check_offsets(const char* name, const Offsets& offsets, std::size_t item_count);

/// The sizes and options of a Polygon or a PolygonSet, without reading a vertex.
Result<void> check_build(const Rings& rings, std::size_t polygons, const BuildOptions& options);
Result<void> check_allocator(const Allocator& allocator);

/// The axes of an output view have `size` elements, and no two elements share a byte.
Result<void> check_output(std::span<const Column> axes, std::size_t size);

/// Checks all but the vertices' values, and so leaves `box` and `fits_float` unset.
Result<RingsView> check_layout(const Rings& rings);
/// Reads every vertex too. An error names `vertices`, `ring_offsets` or `fill_rule`.
Result<RingsView> check_rings(const Rings& rings);

/// `output` shares no byte with the vertices or the offsets.
Result<void> check_apart(const Column& output, const Rings& rings);

inline Error non_finite_vertex(std::size_t index) {
  return {ErrorCode::non_finite, "vertices", "a vertex is NaN or infinite", index};
}

inline constexpr Error out_of_memory(ErrorCode::out_of_memory, "", "out of memory");

}  // namespace sameside::api
