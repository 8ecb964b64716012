#include "runtime/matches.hpp"

#include <algorithm>
#include <optional>

#include "runtime/blocks.hpp"
#include "runtime/costs.hpp"
#include "search/polygon_set.hpp"

namespace sameside::runtime {

template <class T>
std::size_t SetQuery<T>::list(const FindOutputs& out) const {
  const auto kernel = kernel::list_matches<T>.version_for(isa);
  const Batch batch{axes[0].size, axes};
  const std::size_t capacity = std::max(out.point.size(), out.polygon.size());
  // Returns how many matches the chunk has.
  const auto write_from = [&](Range chunk, std::size_t start) {
    MatchList list{{out.point.empty() ? nullptr : out.point.data()},
                   {out.polygon.empty() ? nullptr : out.polygon.data()},
                   capacity,
                   start};
    for_each_block<T, Scratch::small>(batch, chunk, [&](const Block<T>& block) {
      kernel({set, options.boundary, block.points(0), block.first, list});
    });
    return list.next - start;
  };
  const Work work = {batch.size, cost_of_locating(set)};
  const bool shares_work = is_parallel(work, options.threads);
  RunningTotal total;
  for_each_chunk(work, options.threads, [&](Range chunk) {
    // On several threads, a chunk cannot know where to write until those before it have counted
    // their matches. So it first runs as if the list were full, which only counts.
    const std::size_t found = write_from(chunk, shares_work ? capacity : total.value());
    const std::size_t start = total.add_in_order(chunk, found);
    if (shares_work && start < capacity) write_from(chunk, start);
  });
  return total.value();
}

template <class T>
void SetQuery<T>::count(std::span<std::uint64_t> out) const {
  const auto kernel = kernel::count_matches<T>.version_for(isa);
  const Batch batch{axes[0].size, axes};
  const Work work = {batch.size, cost_of_locating(set)};
  const bool shares_work = is_parallel(work, options.threads);
  std::fill(out.begin(), out.end(), 0);
  for_each_chunk(work, options.threads, [&](Range chunk) {
    std::optional<PendingCounts> pending;
    if (shares_work) pending.emplace();
    for_each_block<T, Scratch::small>(batch, chunk, [&](const Block<T>& block) {
      kernel({set, options.boundary, block.points(0), out.data(), pending ? &*pending : nullptr});
    });
    if (pending) pending->flush_all(out.data());
  });
}

template struct SetQuery<float>;
template struct SetQuery<double>;

}  // namespace sameside::runtime
