// Which polygons of a set on a surface hold each point.
#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "search/polygon_set.hpp"
#include "search/surface.hpp"
#include "search/surface_edges.hpp"
#include "search/wrapping.hpp"
#include "simd/lanes/integers.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

template <class T>
[[gnu::noinline]] void find_wrapped(const SurfaceView& shape, BoundaryRule rule,
                                    const PointBlock<T>& points, std::int32_t* lowest) {
  const auto find_exactly = [&](std::size_t i) {
    lowest[i] = -1;
    for_each_holder(shape, points[i], [&](std::uint32_t polygon, std::uint8_t code) {
      if (lowest[i] < 0 && AcceptedCodes::under(rule).has(code) != 0)
        lowest[i] = static_cast<std::int32_t>(polygon);
    });
  };
  if (shape.chart == nullptr) {
    for (std::size_t i = 0; i < points.size; ++i) find_exactly(i);
    return;
  }
  find_in_set<T>({*shape.chart, rule, points, {lowest}});
  if (shape.band_count == 0) return;
  for (std::size_t i = points.size; i % block_step != 0; ++i) lowest[i] = -1;
  const auto bands = static_cast<std::int32_t>(shape.band_count);
  for (std::size_t i = 0; i < points.size; i += Words::size) {
    const Ints found = load_ints(lowest + i);
    store((found - bands) | (found < bands), lowest + i);
    for (unsigned rest = bits_of((found >= 0) & (found < bands)); rest != 0; rest &= rest - 1)
      find_exactly(i + __builtin_ctz(rest));
  }
}

/// For a part of the call's block, which starts at its point `first`.
template <class T>
void match_wrapped(const MatchOnSurface<T>& call, std::size_t first, const PointBlock<T>& points) {
  const SurfaceView& shape = call.shape;
  constexpr std::size_t room = 320;
  std::uint32_t rows[room];
  std::int32_t polygons[room];
  MatchList list{{rows}, {polygons}, room, 0};
  if (shape.chart != nullptr) list_matches<T>({*shape.chart, call.rule, points, 0, list});
  // The list is whole for the points before this one.
  const std::size_t listed = shape.chart == nullptr ? 0
                             : list.next > room     ? rows[room - 1]
                                                    : points.size;
  for (std::size_t i = 0, k = 0, count = at_most(list.next, room); i < points.size; ++i) {
    const bool is_open = i >= listed || (k < count && rows[k] == i &&
                                         polygons[k] < static_cast<std::int32_t>(shape.band_count));
    for (; k < count && rows[k] == i; ++k) {
      if (!is_open) call.take(first + i, polygons[k] - shape.band_count);
    }
    if (!is_open) continue;
    for_each_holder(shape, points[i], [&](std::uint32_t polygon, std::uint8_t code) {
      if (AcceptedCodes::under(call.rule).has(code) != 0) call.take(first + i, polygon);
    });
  }
}

}  // namespace

template <class T>
void find_on_surface(const FindOnSurface<T>& call) {
  const std::size_t size = call.points.size;
  alignas(64) std::int32_t padded[max_block_size];
  std::int32_t* const lowest =
      size % block_step == 0 && call.lowest.is_packed() ? call.lowest.elements : padded;
  if (call.margin != 0) {
    for (std::size_t i = 0; i < size; ++i) lowest[i] = -1;
    match_within_metres<T>({call.shape, call.rule, call.margin, call.points,
                            [&](std::size_t i, std::uint32_t polygon) {
                              if (lowest[i] < 0) lowest[i] = static_cast<std::int32_t>(polygon);
                            }});
  } else {
    run_on_map(call.points, [&](const PointBlock<T>& points) {
      find_wrapped(call.shape, call.rule, points, lowest);
    });
  }
  for (std::size_t i = 0; i < size && lowest == padded; ++i) call.lowest.store(i, padded[i]);
}
SAMESIDE_COMPILE_KERNEL(find_on_surface, FindOnSurface)

template <class T>
void match_on_surface(const MatchOnSurface<T>& call) {
  if (call.margin != 0) return match_within_metres(call);
  run_wrapped(call.points, [&](const PointBlock<T>& points) {
    constexpr std::size_t most = 256;
    for (std::size_t first = 0; first < points.size; first += most)
      match_wrapped<T>(call, first,
                       {points.x + first, points.y + first, at_most(points.size - first, most)});
  });
}
SAMESIDE_COMPILE_KERNEL(match_on_surface, MatchOnSurface)

}  // namespace sameside::SAMESIDE_ISA
