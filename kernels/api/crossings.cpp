#include "sameside/crossings.hpp"

#include "api/list_outputs.hpp"
#include "api/run.hpp"
#include "api/shapes.hpp"
#include "runtime/lists.hpp"
#include "search/crossings.hpp"
#include "search/surface.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<std::size_t> list_crossings(const Points2<T>& start, const Points2<T>& end,
                                   const build::Shape& shape, const CrossingOutputs<T>& out,
                                   const Options& options) {
  CallOf call(in("start", start), in("end", end));
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  const std::array outputs{list_into("out.segment", out.segment),
                           list_into("out.polygon", out.polygon), list_into("out.t", out.t),
                           list_into("out.enters", out.enters)};
  const Result<std::size_t> room = check_list(outputs, call.batch().inputs, call.batch().size);
  SAMESIDE_TRY(room);
  const std::size_t capacity = *room;
  call.expand_broadcasts();
  const SetView& set = shape.set;
  return runtime::list_in_order<T>(
      call.batch(),
      shape.is_planar() ? runtime::cost_of_moving(set.edges)
                        : runtime::cost_of_searching(shape.surface),
      options.threads, capacity, [&](const runtime::Block<T>& block, std::size_t& next) {
        CrossingList<T> list{outputs[0].template as<std::uint32_t>(),
                             outputs[1].template as<std::int32_t>(),
                             outputs[2].template as<T>(),
                             outputs[3].template as<std::uint8_t>(),
                             capacity,
                             next};
        if (shape.is_planar()) {
          kernel::list_crossings<T>.version_for (*isa)(
              {set, block.points(0), block.points(2), block.first, list});
        } else {
          kernel::crossings_on_surface<T>.version_for (*isa)(
              {shape.surface, block.points(0), block.points(2), block.first, list});
        }
        next = list.next;
      });
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                     \
  Result<std::size_t> crossings(const Points2<T>& start, const Points2<T>& end,    \
                                const Shape& shape, const CrossingOutputs<T>& out, \
                                const Options& options) noexcept {                 \
    return list_crossings(start, end, detail::data_of(shape), out, options);       \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
