#include "sameside/footprints.hpp"

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "math/formulas/points.hpp"
#include "runtime/float_mode.hpp"
#include "search/footprints.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<void> copy_footprint(const Points2<T>& given, Footprint& ring) {
  SAMESIDE_TRY(check_axes(columns("footprint", given)));
  if (given.size() == 0)
    return Error(ErrorCode::invalid_argument, "footprint", "a footprint needs a vertex");
  if (given.size() > max_footprint_vertices)
    return Error(ErrorCode::too_large, "footprint", "a footprint has at most 256 vertices",
                 max_footprint_vertices);
  const runtime::StandardFloatMode mode;
  ring.size = 0;
  ring.box = empty_box;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const V2 p{given.x[i], given.y[i]};
    if (!formula::all_finite(p))
      return Error(ErrorCode::non_finite, "footprint", "a vertex is NaN or infinite", i);
    if (ring.size > 0 && formula::equal(p, ring.vertex(ring.size - 1))) continue;
    ring.x[ring.size] = p.x;
    ring.y[ring.size++] = p.y;
    ring.box = merged(ring.box, {p, p});
  }
  if (ring.size > 1 && formula::equal(ring.vertex(0), ring.vertex(ring.size - 1))) --ring.size;
  ring.extent = sum(ring.box.high - ring.box.low) + abs(ring.box.low.x) + abs(ring.box.low.y);
  std::fill_n(ring.x + ring.size, tree_width + 1, ring.x[0]);
  std::fill_n(ring.y + ring.size, tree_width + 1, ring.y[0]);
  return {};
}

using api::check_planar;
Result<void> check_planar(const build::PointCloud& /*cloud*/) { return {}; }

EdgesView edges_of(const FlatShape& shape) { return shape.edges; }
EdgesView edges_of(const EdgesView& points) { return points; }

template <class Shape, class T, class Answer>
Result<void> test_poses(const Kernel<AtPoses<Shape, T, Answer>>& kernel, const Points2<T>& position,
                        const Values<T>& heading, const Points2<T>& footprint, const Shape& shape,
                        const Elements<Answer>& out, const Options& options) {
  Footprint ring;
  SAMESIDE_TRY(copy_footprint(footprint, ring));
  return run<AtPoses<Shape, T, Answer>, T>(
      kernel, runtime::cost_of_moving(edges_of(shape)) + ring.size, options.threads, shared(shape),
      shared(ring), in("position", position), in("heading", heading), into("out", out));
}

}  // namespace

#define SAMESIDE_ENTRY_POINT(name, kernel_name, T, Shape, shape, view, Answer)                    \
  Result<void> name(const Points2<T>& position, const Values<T>& heading,                         \
                    const Points2<T>& footprint, const Shape& shape, const Elements<Answer>& out, \
                    const Options& options) noexcept {                                            \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                           \
    return test_poses(kernel::kernel_name<T>, position, heading, footprint,                       \
                      detail::data_of(shape).view, out, options);                                 \
  }
#define SAMESIDE_SHAPE_ENTRY_POINTS(T, Shape, shape) \
  SAMESIDE_ENTRY_POINT(overlaps, overlaps_shape, T, Shape, shape, flat_shape(), std::uint8_t)
#define SAMESIDE_CLOUD_ENTRY_POINTS(T)                                                     \
  SAMESIDE_ENTRY_POINT(overlaps, overlaps_cloud, T, PointSet, cloud, points, std::uint8_t) \
  SAMESIDE_ENTRY_POINT(count, count_in_cloud, T, PointSet, cloud, points, std::int32_t)

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_SHAPE_ENTRY_POINTS)
SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_CLOUD_ENTRY_POINTS)

}  // namespace sameside
