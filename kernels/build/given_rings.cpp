#include "build/given_rings.hpp"

#include <variant>

#include "math/formulas/points.hpp"

namespace sameside::build {

RingsView view_of(const Rings& rings) noexcept {
  RingsView view{};
  std::visit(
      [&]<class T>(const Points2<T>& vertices) {
        view.x = vertices.x.address();
        view.y = vertices.y.address();
        view.x_stride = vertices.x.stride();
        view.y_stride = vertices.y.stride();
        view.vertex_count = vertices.x.size();
        view.has_float_vertices = sizeof(T) == sizeof(float);
      },
      rings.vertices);
  view.ring_count = rings.offsets ? piece_count(*rings.offsets) : 1;
  view.non_zero = rings.fill_rule == FillRule::non_zero;
  if (rings.offsets) {
    view.offsets = static_cast<const std::byte*>(rings.offsets->data());
    view.has_wide_offsets = rings.offsets->element_bytes() == sizeof(std::uint64_t);
  }
  return view;
}

std::size_t measure_vertices(RingsView& view) noexcept {
  Box box = empty_box;
  bool fits_float = true;
  for (std::size_t i = 0; i < view.vertex_count; ++i) {
    const V2 v = view.vertex(i);
    if (!formula::all_finite(v)) return i;
    box = {formula::lower(v, box.low), formula::upper(v, box.high)};
    fits_float = fits_float && static_cast<float>(v.x) == v.x && static_cast<float>(v.y) == v.y;
  }
  view.box = box;
  view.fits_float = fits_float;
  return view.vertex_count;
}

}  // namespace sameside::build
