#include "sameside/casts.hpp"

#include <limits>

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "search/casts.hpp"

namespace sameside {
namespace {

using namespace api;

/// `optional(name, elements)` describes an output that may be left out.
template <class T, class Optional>
Result<void> cast_rays(const Rays2<T>& rays, const Values<T>& t_min, const Values<T>& t_max,
                       const FlatShape& shape, const RaycastOutputs<T>& out, const Options& options,
                       Optional optional) {
  return run(kernel::raycast<T>, runtime::cost_of_searching(shape.edges), options.threads,
             shared(shape), in("rays.origin", rays.origin), in("rays.direction", rays.direction),
             in("t_min", t_min), in("t_max", t_max), optional("out.hit", out.hit),
             maybe_into("out.t", out.t), maybe_into("out.point", out.point),
             optional("out.edge", out.edge), optional("out.polygon", out.polygon));
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                    \
  Result<void> raycast(const Rays2<T>& rays, const Shape& shape, const RaycastOutputs<T>& out,    \
                       const Options& options) noexcept {                                         \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                           \
    return cast_rays<T>(rays, T{0}, std::numeric_limits<T>::infinity(),                           \
                        detail::data_of(shape).flat_shape(), out, options,                        \
                        SAMESIDE_OF_TWO(unless_empty_into(p, q)));                                \
  }                                                                                               \
  Result<void> raycast(const Rays2<T>& rays, const Values<T>& t_min, const Values<T>& t_max,      \
                       const Shape& shape, const RaycastOutputs<T>& out,                          \
                       const Options& options) noexcept {                                         \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                           \
    return cast_rays(rays, t_min, t_max, detail::data_of(shape).flat_shape(), out, options,       \
                     SAMESIDE_OF_TWO(maybe_into(p, q)));                                          \
  }                                                                                               \
  Result<void> line_of_sight(const Points2<T>& from, const Points2<T>& to, const Shape& shape,    \
                             std::span<std::uint8_t> out, const Options& options) noexcept {      \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                           \
    const FlatShape flat = detail::data_of(shape).flat_shape();                                   \
    return run(kernel::line_of_sight<T>, runtime::cost_of_searching(flat.edges), options.threads, \
               shared(flat), in("from", from), in("to", to), into("out", out));                   \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
