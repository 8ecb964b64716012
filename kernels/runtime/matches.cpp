#include "runtime/matches.hpp"

#include <algorithm>
#include <optional>

#include "runtime/blocks.hpp"
#include "runtime/costs.hpp"
#include "runtime/lists.hpp"
#include "search/polygon_set.hpp"
#include "search/set_margins.hpp"
#include "search/surface.hpp"

namespace sameside::runtime {

template <class T>
Nanoseconds SetQuery<T>::cost() const {
  if (surface != nullptr)
    return has_margin(options) ? cost_of_searching(*surface) : cost_of_locating(*surface);
  return has_margin(options) ? cost_of_searching(set.edges) : cost_of_locating(set);
}

template <class T>
void SetQuery<T>::take_each(const PointBlock<T>& points,
                            FunctionRef<std::size_t, std::uint32_t> take) const {
  if (surface == nullptr)
    return kernel::match_within<T>.version_for(isa)({set, options.within, points, take});
  kernel::match_on_surface<T>.version_for(isa)(
      {*surface, options.boundary, options.within, points, take});
}

template <class T>
std::size_t SetQuery<T>::list(const FindOutputs& out) const {
  const std::size_t capacity = std::max(out.point.size(), out.polygon.size());
  const auto write = [&](const Block<T>& block, std::size_t& next) {
    MatchList list{{out.point.empty() ? nullptr : out.point.data()},
                   {out.polygon.empty() ? nullptr : out.polygon.data()},
                   capacity,
                   next};
    if (is_one_by_one()) {
      const auto take = [&](std::size_t i, std::uint32_t polygon) {
        if (list.next++ >= capacity) return;
        list.points.store(list.next - 1, static_cast<std::uint32_t>(block.first + i));
        list.polygons.store(list.next - 1, static_cast<std::int32_t>(polygon));
      };
      take_each(block.points(0), take);
    } else {
      kernel::list_matches<T>.version_for(isa)(
          {set, options.boundary, block.points(0), block.first, list});
    }
    next = list.next;
  };
  return list_in_order<T>({axes[0].size, axes}, cost(), options.threads, capacity, write);
}

template <class T>
void SetQuery<T>::count(std::span<std::uint64_t> out) const {
  const Batch batch{axes[0].size, axes};
  const Work work = {batch.size, cost()};
  const bool shares_work = is_parallel(work, options.threads);
  std::fill(out.begin(), out.end(), 0);
  for_each_chunk(work, options.threads, [&](Range chunk) {
    std::optional<PendingCounts> pending;
    if (shares_work || is_one_by_one()) pending.emplace();
    for_each_block<T, Scratch::small>(batch, chunk, [&](const Block<T>& block) {
      if (is_one_by_one()) {
        const auto take = [&](std::size_t /*i*/, std::uint32_t polygon) {
          pending->add_one(polygon, out.data());
        };
        take_each(block.points(0), take);
      } else {
        kernel::count_matches<T>.version_for(isa)(
            {set, options.boundary, block.points(0), out.data(), pending ? &*pending : nullptr});
      }
    });
    if (pending) pending->flush_all(out.data());
  });
}

template struct SetQuery<float>;
template struct SetQuery<double>;

}  // namespace sameside::runtime
