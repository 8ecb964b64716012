// Argument checks that several entry points share.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/numbers.hpp"
#include "core/rings_view.hpp"
#include "runtime/column.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"

/// Returns the error of a failed Result from the enclosing function.
#define SAMESIDE_TRY(...) \
  if (const auto& tried = (__VA_ARGS__); !tried) return tried.error()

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

/// The axes of one view have one size, and addresses.
inline Result<void> check_axes(std::span<const Column> axes) {
  for (const Column& axis : axes) {
    SAMESIDE_TRY(runtime::check_size(axis, axes[0].size, "the axes of a view differ in size"));
  }
  return {};
}

/// The axes of an output view have `size` elements, and no two elements share a byte.
Result<void> check_output(std::span<const Column> axes, std::size_t size);

/// Checks all but the vertices' values, and so leaves `box` and `fits_float` unset.
Result<RingsView> check_layout(const Rings& rings);
/// Reads every vertex too. An error names `vertices`, `ring_offsets` or `fill_rule`.
Result<RingsView> check_rings(const Rings& rings);

/// `output` shares no byte with the vertices or the offsets.
Result<void> check_apart(const Column& output, const Rings& rings);

inline constexpr Error out_of_memory(ErrorCode::out_of_memory, "", "out of memory");

}  // namespace sameside::api
