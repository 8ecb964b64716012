#include "sameside/point_set.hpp"

#include "api/shapes.hpp"
#include "runtime/chunks.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<PointSet> build_point_set(const Points2<T>& points, const PointSetOptions& options) {
  SAMESIDE_TRY(check_allocator(options.allocator));
  SAMESIDE_TRY(check_axes(columns("points", points)));
  if (points.size() > PointSet::max_points)
    return Error(ErrorCode::too_large, "points", "a PointSet has at most 2^30 points",
                 PointSet::max_points);
  const runtime::StandardFloatMode mode;
  return detail::PointSetAccess::own(
      build::build_cloud(points, Heap(options.allocator), runtime::WorkersOf{options.threads}));
}

}  // namespace

Result<PointSet> PointSet::build(const Points2<float>& points,
                                 const PointSetOptions& options) noexcept {
  return build_point_set(points, options);
}
Result<PointSet> PointSet::build(const Points2<double>& points,
                                 const PointSetOptions& options) noexcept {
  return build_point_set(points, options);
}

SAMESIDE_DEFINE_OWNERSHIP(PointSet)

std::size_t PointSet::point_count() const noexcept { return detail::data_of(*this).size; }

}  // namespace sameside
