#include "sameside/casts.hpp"

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "search/casts.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                     \
  Result<void> raycast(const Rays2<T>& rays, const Shape& shape, const RaycastOutputs<T>& out,     \
                       const Options& options) noexcept {                                          \
    const FlatShape flat = detail::data_of(shape).flat_shape();                                    \
    return run(kernel::raycast<T>, runtime::cost_of_searching(flat.edges), options.threads,        \
               shared(flat), in("rays.origin", rays.origin), in("rays.direction", rays.direction), \
               maybe_into("out.hit", out.hit), maybe_into("out.t", out.t),                         \
               maybe_into("out.point", out.point), maybe_into("out.edge", out.edge),               \
               maybe_into("out.polygon", out.polygon));                                            \
  }                                                                                                \
  Result<void> line_of_sight(const Points2<T>& from, const Points2<T>& to, const Shape& shape,     \
                             std::span<std::uint8_t> out, const Options& options) noexcept {       \
    const FlatShape flat = detail::data_of(shape).flat_shape();                                    \
    return run(kernel::line_of_sight<T>, runtime::cost_of_searching(flat.edges), options.threads,  \
               shared(flat), in("from", from), in("to", to), into("out", out));                    \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
