// Argument checks that several entry points share.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "core/rings_view.hpp"
#include "runtime/column.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"

/// Returns the error of a failed Result from the enclosing function.
#define SAMESIDE_TRY(result) \
  if (const auto& tried = (result); !tried) return tried.error()

namespace sameside::api {

using runtime::Column;

template <class View>
requires requires(View view) { view.y; }
auto columns(const char* name, const View& view) {
  using runtime::column;
  if constexpr (requires { view.z; }) {
    return std::array{column(name, view.x), column(name, view.y), column(name, view.z)};
  } else {
    return std::array{column(name, view.x), column(name, view.y)};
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

/// Reads every vertex and offset. An error names `vertices`, `ring_offsets` or `fill_rule`.
Result<RingsView> check_rings(const Rings& rings);

/// `output` shares no byte with the vertices or the offsets.
Result<void> check_apart(const Column& output, const Rings& rings);

inline constexpr Error out_of_memory(ErrorCode::out_of_memory, "", "out of memory");

}  // namespace sameside::api
