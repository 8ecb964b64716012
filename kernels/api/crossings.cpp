#include "sameside/crossings.hpp"

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "runtime/lists.hpp"
#include "search/crossings.hpp"

namespace sameside {
namespace {

using namespace api;

template <class Element>
OutputArray<Element> array_of(const Column& column) {
  return {column.size == 0 ? nullptr : reinterpret_cast<Element*>(column.data), column.stride};
}

template <class T>
Result<std::size_t> list_crossings(const Points2<T>& start, const Points2<T>& end,
                                   const SetView& set, const CrossingOutputs<T>& out,
                                   const Options& options) {
  CallOf call(in("start", start), in("end", end));
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  SAMESIDE_TRY(check_fits_32_bit_indices(call.batch().size));
  const std::array outputs{
      runtime::column("out.segment", out.segment), runtime::column("out.polygon", out.polygon),
      runtime::column("out.t", out.t), runtime::column("out.enters", out.enters)};
  const bool is_left_out[] = {out.segment.left_out(), out.polygon.left_out(),
                              api::is_left_out({&outputs[2], 1}), out.enters.left_out()};
  std::array<Column, outputs.size()> given{};
  std::size_t given_count = 0, capacity = 0;
  for (std::size_t k = 0; k < outputs.size(); ++k) {
    if (is_left_out[k]) continue;
    SAMESIDE_TRY(runtime::check_apart(outputs[k], call.batch().inputs));
    given[given_count++] = outputs[k];
    capacity = std::max(capacity, outputs[k].size);
  }
  SAMESIDE_TRY(check_output({given.data(), given_count}, capacity));
  call.expand_broadcasts();
  const auto kernel = kernel::list_crossings<T>.version_for(*isa);
  return runtime::list_in_order<T>(
      call.batch(), runtime::cost_of_moving(set.edges), options.threads, capacity,
      [&](const runtime::Block<T>& block, std::size_t& next) {
        CrossingList<T> list{array_of<std::uint32_t>(outputs[0]),
                             array_of<std::int32_t>(outputs[1]),
                             array_of<T>(outputs[2]),
                             array_of<std::uint8_t>(outputs[3]),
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
