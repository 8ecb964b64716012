#include "sameside/sweeps.hpp"

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "search/sweeps.hpp"

namespace sameside {
namespace {

using namespace api;

template <class Struct, class T, class... Outputs>
Result<void> move_discs(const Kernel<Struct>& kernel, const Points2<T>& start,
                        const Points2<T>& end, const Values<T>& radius, const FlatShape& shape,
                        const Options& options, const Outputs&... outputs) {
  return run(kernel, runtime::cost_of_moving(shape.edges), options.threads, shared(shape),
             in("start", start), in("end", end), in("radius", radius), outputs...);
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                   \
  Result<void> sweep(const Points2<T>& start, const Points2<T>& end, const Values<T>& radius,    \
                     const Shape& shape, const SweepOutputs<T>& out,                             \
                     const Options& options) noexcept {                                          \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                          \
    return move_discs(kernel::sweep<T>, start, end, radius, detail::data_of(shape).flat_shape(), \
                      options, maybe_into("out.hit", out.hit), maybe_into("out.t", out.t),       \
                      maybe_into("out.point", out.point), maybe_into("out.normal", out.normal),  \
                      maybe_into("out.edge", out.edge), maybe_into("out.polygon", out.polygon)); \
  }                                                                                              \
  Result<void> slide(const Points2<T>& start, const Points2<T>& end, const Values<T>& radius,    \
                     const Shape& shape, const MutablePoints2<T>& out,                           \
                     const Options& options) noexcept {                                          \
    SAMESIDE_TRY(check_planar(detail::data_of(shape)));                                          \
    return move_discs(kernel::slide<T>, start, end, radius, detail::data_of(shape).flat_shape(), \
                      options, into("out", out));                                                \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
