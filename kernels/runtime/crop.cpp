#include "runtime/crop.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <type_traits>

#include "runtime/regions.hpp"
#include "sameside/crop.hpp"
#include "simd/sieve.hpp"

namespace sameside::runtime {
namespace {

/// A zone holds an index by its address, and any other region by value.
template <class Held>
const auto* region_of(const Held& held) {
  if constexpr (std::is_pointer_v<Held>) {
    return held;
  } else {
    return &held;
  }
}

template <class T>
Work work_of(const Crop<T>& crop) {
  Nanoseconds cost = 0;
  for (const CropZone& zone : crop.zones)
    cost += std::visit([](const auto& held) { return cost_of_locating(*region_of(held)); }, zone);
  return {crop.axes[0].size, cost};
}

/// Takes the number of a zone, and the region codes in that zone of the points in a range.
using ZoneSink = FunctionRef<std::size_t, std::uint8_t*, Range>;

/// Classifies as many of a block's points, from `first` on, as a sieve takes.
template <class T>
void classify_piece(const Crop<T>& crop, const Block<T>& block, std::size_t first, ZoneSink sink) {
  const std::size_t size = std::min(max_sieve_size, block.size - first);
  const PointBlock3<T> cloud{{block.numbers(0) + first, block.numbers(1) + first, size},
                             block.numbers(2) + first};
  SiftedPoints<T> kept;
  std::uint8_t sifted[max_sieve_size];
  kernel::sift_cloud<T>.version_for(crop.isa)({*crop.sieve, cloud, kept, sifted});

  const PointBlock<T> points{kept.x, kept.y, kept.count};
  std::uint8_t located[max_sieve_size];
  const auto locate = [&](const auto& held) {
    locate_block(crop.isa, *region_of(held), points, located);
  };
  std::uint8_t* const codes = block.codes;
  for (std::size_t zone = 0; zone < crop.zones.size(); ++zone) {
    if (points.size > 0) std::visit(locate, crop.zones[zone]);
    std::memcpy(codes, sifted, size);
    for (std::size_t k = 0, count = kept.count; k < count; ++k)
      codes[kept.positions[k]] |= located[k];
    sink(zone, codes, {block.first + first, size});
  }
}

template <class T>
void classify(const Crop<T>& crop, Range range, ZoneSink sink) {
  for_each_block<T, Scratch::small>(
      {crop.axes[0].size, crop.axes}, range, [&](const Block<T>& block) {
        for (std::size_t first = 0; first < block.size; first += max_sieve_size)
          classify_piece(crop, block, first, sink);
      });
}

}  // namespace

template <class T>
std::size_t Crop<T>::answer(const RegionOutput& out, const MatchOptions& options) const {
  SAMESIDE_ASSERT(zones.size() == 1);
  const auto classify_range = [&](Range range, CodeSink sink) {
    classify(*this, range,
             [&](std::size_t /*zone*/, std::uint8_t* codes, Range piece) { sink(codes, piece); });
  };
  return write_answers({work_of(*this), classify_range}, out, options);
}

template <class T>
void Crop<T>::count(std::span<std::uint64_t> out, const MatchOptions& options) const {
  SAMESIDE_ASSERT(zones.size() <= max_zones);
  std::atomic<std::size_t> totals[max_zones] = {};
  const auto has_enough = [&](const std::atomic<std::size_t>& total) {
    return total.load(std::memory_order_relaxed) >= options.threshold;
  };
  for_each_chunk(work_of(*this), options.threads, [&](Range chunk) {
    if (std::all_of(totals, totals + zones.size(), has_enough)) return;
    std::size_t found[max_zones] = {};
    classify(*this, chunk, [&](std::size_t zone, std::uint8_t* codes, Range piece) {
      found[zone] += count_codes(codes, piece.size, options);
    });
    for (std::size_t zone = 0; zone < zones.size(); ++zone)
      totals[zone].fetch_add(found[zone], std::memory_order_relaxed);
  });
  for (std::size_t zone = 0; zone < zones.size(); ++zone)
    out[zone] = std::min(totals[zone].load(), options.threshold);
}

template struct Crop<float>;
template struct Crop<double>;

}  // namespace sameside::runtime
