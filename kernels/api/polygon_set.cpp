#include "sameside/polygon_set.hpp"

#include "api/shapes.hpp"
#include "build/given_rings.hpp"

namespace sameside {
namespace {

Result<PolygonSet> build_set(const Rings& rings, const Offsets& polygon_offsets,
                             const BuildOptions& options) {
  SAMESIDE_TRY(api::check_build(rings, build::piece_count(polygon_offsets), options));
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);
  SAMESIDE_TRY(api::check_offsets("polygon_offsets", polygon_offsets, view->ring_count));
  return detail::PolygonSetAccess::own_built(api::build_shape(*view, &polygon_offsets, options));
}

}  // namespace

Result<PolygonSet> PolygonSet::build(const Points2<float>& vertices, Offsets ring_offsets,
                                     Offsets polygon_offsets,
                                     const BuildOptions& options) noexcept {
  return build_set(rings(vertices, ring_offsets, options.fill_rule), polygon_offsets, options);
}
Result<PolygonSet> PolygonSet::build(const Points2<double>& vertices, Offsets ring_offsets,
                                     Offsets polygon_offsets,
                                     const BuildOptions& options) noexcept {
  return build_set(rings(vertices, ring_offsets, options.fill_rule), polygon_offsets, options);
}

SAMESIDE_DEFINE_OWNERSHIP(PolygonSet)

std::size_t PolygonSet::polygon_count() const noexcept {
  return detail::data_of(*this).set.polygon_count;
}
std::size_t PolygonSet::vertex_count() const noexcept {
  return detail::data_of(*this).geometry.options.vertex_count;
}
FillRule PolygonSet::fill_rule() const noexcept {
  return detail::data_of(*this).set.non_zero ? FillRule::non_zero : FillRule::even_odd;
}
Surface PolygonSet::surface() const noexcept { return detail::data_of(*this).geometry.surface(); }
IndexKind PolygonSet::index_kind() const noexcept { return detail::data_of(*this).index_kind; }

}  // namespace sameside
