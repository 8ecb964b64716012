#include "sameside/polygon.hpp"

#include "api/shapes.hpp"

namespace sameside {
namespace {

Result<Polygon> build_polygon(const Rings& rings, const BuildOptions& options) {
  SAMESIDE_TRY(api::check_build(rings, 0, options));
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);
  return detail::PolygonAccess::own_built(api::build_shape(*view, nullptr, options));
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                     \
  Result<Polygon> Polygon::build(const Points2<T>& vertices, Offsets ring_offsets,   \
                                 const BuildOptions& options) noexcept {             \
    return build_polygon(rings(vertices, ring_offsets, options.fill_rule), options); \
  }                                                                                  \
  Result<Polygon> Polygon::build(const Points2<T>& vertices,                         \
                                 const BuildOptions& options) noexcept {             \
    return build_polygon(ring(vertices, options.fill_rule), options);                \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)
SAMESIDE_DEFINE_OWNERSHIP(Polygon)

std::size_t Polygon::vertex_count() const noexcept {
  return detail::data_of(*this).geometry.options.vertex_count;
}
std::size_t Polygon::ring_count() const noexcept {
  return detail::data_of(*this).geometry.options.ring_count;
}
FillRule Polygon::fill_rule() const noexcept {
  return detail::data_of(*this).set.non_zero ? FillRule::non_zero : FillRule::even_odd;
}
Surface Polygon::surface() const noexcept { return detail::data_of(*this).geometry.surface(); }
IndexKind Polygon::index_kind() const noexcept { return detail::data_of(*this).index_kind; }

}  // namespace sameside
