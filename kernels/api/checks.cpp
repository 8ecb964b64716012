#include "api/checks.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/numbers.hpp"
#include "runtime/float_mode.hpp"

namespace sameside::api {
namespace {

std::array<Column, 2> vertex_columns(const Rings& rings) {
  return std::visit([](const auto& view) { return columns("vertices", view); }, rings.vertices);
}

Result<void> check_offsets(const Offsets& offsets, std::size_t vertex_count) {
  const auto bad = [](const char* message, std::size_t index) {
    return Error(ErrorCode::bad_offsets, "ring_offsets", message, index);
  };
  if (offsets.size() == 0) {
    if (vertex_count == 0) return {};
    return bad("there are vertices but no offsets: n rings need n + 1", 0);
  }
  if (offsets.data() == nullptr) {
    return Error(ErrorCode::null_pointer, "ring_offsets", "the offsets have a null address");
  }
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    if (offsets[i] < 0) return bad("an offset is negative", i);
    if (i > 0 && offsets[i] < offsets[i - 1])
      return bad("an offset is less than the one before", i);
    if (static_cast<std::size_t>(offsets[i] - offsets[0]) > vertex_count) {
      return bad("an offset is past the last vertex", i);
    }
  }
  const std::size_t last = offsets.size() - 1;
  if (static_cast<std::size_t>(offsets[last] - offsets[0]) < vertex_count) {
    return bad("the last offset stops short of the last vertex: n rings need n + 1 offsets", last);
  }
  return {};
}

[[gnu::noinline]] Result<void> measure_vertices(RingsView& view) {
  Box box{{infinity, infinity}, {-infinity, -infinity}};
  bool fits_float = true;
  for (std::size_t i = 0; i < view.vertex_count; ++i) {
    const Vec2<double> v = view.vertex(i);
    if (!is_finite(v.x) || !is_finite(v.y)) {
      return Error(ErrorCode::non_finite, "vertices", "a vertex is NaN or infinite", i);
    }
    box.low = {std::min(box.low.x, v.x), std::min(box.low.y, v.y)};
    box.high = {std::max(box.high.x, v.x), std::max(box.high.y, v.y)};
    fits_float = fits_float && static_cast<float>(v.x) == v.x && static_cast<float>(v.y) == v.y;
  }
  view.box = box;
  view.fits_float = fits_float;
  return {};
}

}  // namespace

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
  RingsView view{};
  view.x = axes[0].data;
  view.y = axes[1].data;
  view.x_stride = axes[0].stride;
  view.y_stride = axes[1].stride;
  view.vertex_count = axes[0].size;
  view.ring_count = 1;
  view.has_float_vertices = axes[0].element_bytes == sizeof(float);
  view.non_zero = rings.fill_rule == FillRule::non_zero;
  if (rings.offsets) {
    SAMESIDE_TRY(check_offsets(*rings.offsets, view.vertex_count));
    view.offsets = static_cast<const std::byte*>(rings.offsets->data());
    view.ring_count = std::max<std::size_t>(rings.offsets->size(), 1) - 1;
    view.has_wide_offsets = rings.offsets->element_bytes() == sizeof(std::uint64_t);
  }
  return view;
}

Result<RingsView> check_rings(const Rings& rings) {
  Result<RingsView> view = check_layout(rings);
  SAMESIDE_TRY(view);
  const runtime::StandardFloatMode mode;
  SAMESIDE_TRY(measure_vertices(*view));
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
