#include "sameside/polygon_set.hpp"

#include "api/checks.hpp"
#include "api/shapes.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

/// The memory that a set may hold, its vertices included, besides an offset for each polygon.
constexpr std::size_t max_bytes_per_vertex = 96;
constexpr std::size_t max_fixed_bytes = 65536;

IndexKind choose_index(std::size_t vertices, const BuildOptions& options) {
  if (vertices == 0) return IndexKind::none;
  if (options.index != IndexKind::automatic) return options.index;
  // Testing this many points against every edge costs about what a coarse index does.
  constexpr std::size_t points_for_coarse = 32;
  if (options.expected_points < points_for_coarse) return IndexKind::none;
  return options.expected_points / 8 < vertices ? IndexKind::coarse : IndexKind::fine;
}

Result<PolygonSet> build_set(const Rings& rings, const Offsets& polygon_offsets,
                             const BuildOptions& options) {
  SAMESIDE_TRY(api::check_build(rings, api::pieces(polygon_offsets), options));
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);
  SAMESIDE_TRY(api::check_offsets("polygon_offsets", polygon_offsets, view->ring_count));

  PolygonSet set;
  detail::PolygonSetData* data = detail::PolygonSetAccess::allocate(set, options.allocator);
  const runtime::StandardFloatMode mode;
  if (data == nullptr || !data->fill(*view, polygon_offsets, options)) return api::out_of_memory;
  return set;
}

}  // namespace

[[gnu::noinline]] bool detail::PolygonSetData::fill(const RingsView& given,
                                                    const Offsets& polygon_offsets,
                                                    const BuildOptions& options,
                                                    double boldness) noexcept {
  const std::size_t polygons = api::pieces(polygon_offsets);
  if (!rings.copy_from(heap, given, options.edge_tree) || !first_rings.allocate(heap, polygons + 1))
    return false;
  std::uint32_t kept = first_rings[0] = 0;
  for (std::size_t polygon = 0, ring = 0; polygon < polygons; ++polygon) {
    const auto end = static_cast<std::size_t>(polygon_offsets[polygon + 1] - polygon_offsets[0]);
    for (; ring < end; ++ring) kept += given.ring_start(ring) < given.ring_start(ring + 1) ? 1 : 0;
    first_rings[polygon + 1] = kept;
  }
  view = {nullptr, rings.view, first_rings.data(), polygons};
  vertex_count = given.vertex_count;
  index_kind = choose_index(vertex_count, options);
  if (index_kind == IndexKind::none) return true;

  const std::size_t max_bytes = max_bytes_per_vertex * vertex_count + max_fixed_bytes -
                                sizeof(PolygonSetData) - rings.bytes();
  // The rest is room for the plan to be wrong.
  const double share = index_kind == IndexKind::fine ? 0.85 : 0.25;
  if (!index::build_set_cells(rings, view, boldness * share * static_cast<double>(max_bytes),
                              max_bytes, cells))
    return false;
  view.index = &cells.view;
  return true;
}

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
  return detail::data_of(*this).view.polygon_count;
}
std::size_t PolygonSet::vertex_count() const noexcept {
  return detail::data_of(*this).vertex_count;
}
FillRule PolygonSet::fill_rule() const noexcept {
  return detail::data_of(*this).view.rings.non_zero ? FillRule::non_zero : FillRule::even_odd;
}
IndexKind PolygonSet::index_kind() const noexcept { return detail::data_of(*this).index_kind; }
std::size_t PolygonSet::memory_bytes() const noexcept {
  return data_ == nullptr ? 0 : sizeof(*data_) + data_->heap_bytes();
}

}  // namespace sameside
