#include "sameside/crossings.hpp"

#include "api/list_outputs.hpp"
#include "api/run.hpp"
#include "api/shapes.hpp"
#include "runtime/lists.hpp"
#include "search/crossings.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<std::size_t> list_crossings(const Points2<T>& start, const Points2<T>& end,
                                   const SetView& set, const CrossingOutputs<T>& out,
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
  const auto kernel = kernel::list_crossings<T>.version_for(*isa);
  return runtime::list_in_order<T>(
      call.batch(), runtime::cost_of_moving(set.edges), options.threads, capacity,
      [&](const runtime::Block<T>& block, std::size_t& next) {
        CrossingList<T> list{outputs[0].template as<std::uint32_t>(),
                             outputs[1].template as<std::int32_t>(),
                             outputs[2].template as<T>(),
                             outputs[3].template as<std::uint8_t>(),
                             capacity,
                             next};
        kernel({set, block.points(0), block.points(2), block.first, list});
        next = list.next;
      });
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                     \
  Result<std::size_t> crossings(const Points2<T>& start, const Points2<T>& end,    \
                                const Shape& shape, const CrossingOutputs<T>& out, \
                                const Options& options) noexcept {                 \
    return list_crossings(start, end, detail::data_of(shape).set, out, options);   \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
