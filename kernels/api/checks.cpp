#include "api/checks.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/numbers.hpp"
#include "build/given_rings.hpp"
#include "runtime/float_mode.hpp"

namespace sameside::api {
namespace {

std::array<Column, 2> vertex_columns(const Rings& rings) {
  return std::visit([](const auto& view) { return columns("vertices", view); }, rings.vertices);
}

/// Whether any offset is less than the one before, in a loop that compilers vectorise.
template <class I>
bool descends(const Offsets& offsets) {
  const auto* bytes = static_cast<const std::byte*>(offsets.data());
  I any = 0;
  for (std::size_t i = 1; i < offsets.size(); ++i) {
    any |= load_unaligned<I>(bytes + i * sizeof(I)) < load_unaligned<I>(bytes + (i - 1) * sizeof(I))
               ? 1
               : 0;
  }
  return any != 0;
}

}  // namespace

Result<void> check_offsets(const char* name, const Offsets& offsets, std::size_t item_count) {
  const auto bad = [name](const char* message, std::size_t index) {
    return Error(ErrorCode::bad_offsets, name, message, index);
  };
  if (offsets.size() == 0) {
    if (item_count == 0) return {};
    return bad("there are no offsets: n pieces need n + 1", 0);
  }
  if (offsets.data() == nullptr)
    return Error(ErrorCode::null_pointer, name, "the offsets have a null address");
  const std::size_t last = offsets.size() - 1;
  const bool is_ordered = offsets.element_bytes() == sizeof(std::uint64_t)
                              ? !descends<std::uint64_t>(offsets)
                              : !descends<std::uint32_t>(offsets);
  if (is_ordered && offsets[0] >= 0 && offsets[last] >= 0 &&
      static_cast<std::size_t>(offsets[last] - offsets[0]) == item_count)
    return {};

  for (std::size_t i = 0; i <= last; ++i) {
    if (offsets[i] < 0) return bad("an offset is negative", i);
    if (i > 0 && offsets[i] < offsets[i - 1])
      return bad("an offset is less than the one before", i);
    if (static_cast<std::size_t>(offsets[i] - offsets[0]) > item_count)
      return bad("an offset is past the end of the list that it cuts", i);
  }
  return bad("the last offset stops short of the end of its list: n pieces need n + 1 offsets",
             last);
}

Result<void> check_build(const Rings& rings, std::size_t polygons, const BuildOptions& options) {
  constexpr std::size_t limit = Polygon::max_vertices;
  std::size_t total = 0;
  for (const std::size_t count : {vertex_columns(rings)[0].size,
                                  rings.offsets ? build::piece_count(*rings.offsets) : 1, polygons})
    total += std::min(count, limit + 1);
  if (total > limit)
    return Error(ErrorCode::too_large, "vertices",
                 "a shape has at most 2^30 vertices, rings and polygons together", limit);
  if (options.index > IndexKind::fine)
    return Error(ErrorCode::invalid_argument, "index", "not a kind of index");
  if (options.surface > Surface::sphere)
    return Error(ErrorCode::invalid_argument, "surface", "not a kind of surface");
  return check_allocator(options.allocator);
}

Result<void> check_allocator(const Allocator& allocator) {
  if (allocator.allocate != nullptr || allocator.deallocate == nullptr) return {};
  return Error(ErrorCode::null_pointer, "allocator", "an allocator has deallocate but no allocate");
}

Result<void> check_distance(const char* name, double distance) {
  // On the bits, since the caller's mode may read a negative subnormal as zero.
  const auto bits = std::bit_cast<std::uint64_t>(distance);
  if (bits <= std::bit_cast<std::uint64_t>(infinity) || bits == std::bit_cast<std::uint64_t>(-0.0))
    return {};
  return Error(ErrorCode::invalid_argument, name, "a distance is negative or NaN");
}

Result<void> check_output(std::span<const Column> axes, std::size_t size) {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const Column& axis = axes[i];
    SAMESIDE_TRY(runtime::check_size(axis, size, "an output has the wrong size for its input"));
    if (size > 1 && static_cast<std::size_t>(std::abs(axis.stride)) < axis.element_bytes) {
      return Error(ErrorCode::overlapping_views, axis.name,
                   "an output's stride is smaller than its elements");
    }
    SAMESIDE_TRY(runtime::check_apart(axis, axes.first(i)));
  }
  return {};
}

Result<RingsView> check_layout(const Rings& rings) {
  const auto axes = vertex_columns(rings);
  SAMESIDE_TRY(check_axes(axes));
  if (rings.fill_rule > FillRule::non_zero) {
    return Error(ErrorCode::invalid_argument, "fill_rule", "not a fill rule");
  }
  if (rings.offsets) {
    SAMESIDE_TRY(check_offsets("ring_offsets", *rings.offsets, axes[0].size));
  }
  return build::view_of(rings);
}

Result<RingsView> check_rings(const Rings& rings) {
  Result<RingsView> view = check_layout(rings);
  SAMESIDE_TRY(view);
  const runtime::StandardFloatMode mode;
  const std::size_t finite = build::measure_vertices(*view);
  if (finite < view->vertex_count) return non_finite_vertex(finite);
  return view;
}

Result<void> check_apart(const Column& output, const Rings& rings) {
  if (rings.offsets) {
    const std::span bytes(static_cast<const std::byte*>(rings.offsets->data()),
                          rings.offsets->size() * rings.offsets->element_bytes());
    SAMESIDE_TRY(runtime::check_apart(output, std::array{runtime::column("ring_offsets", bytes)}));
  }
  return runtime::check_apart(output, vertex_columns(rings));
}

}  // namespace sameside::api
