// Wraps the points, asks the chart, and tests those in its bands exactly.
#include <cstddef>
#include <cstdint>

#include "base/sorted_window.hpp"
#include "search/look_up_tiles.hpp"
#include "search/set_scan.hpp"
#include "search/surface.hpp"
#include "search/surface_edges.hpp"
#include "search/wrapping.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// Beside the region codes, for a point in a band.
constexpr std::uint8_t in_band = 8;
/// How many points go to the chart together.
constexpr std::size_t most_at_chart = 128;

/// A polygon that the chart names for a point.
struct Holder {
  std::uint32_t polygon;
  std::uint8_t code;

  void merge(const Holder& other) { code |= other.code; }
};

template <class Window>
[[gnu::noinline]] void offer_holders(const SurfaceView& shape, V2 p, Window& window) {
  alignas(64) double x[block_step], y[block_step];
  for (std::size_t k = 0; k < block_step; ++k) x[k] = p.x, y[k] = p.y;
  const PointBlock<double> one{x, y, 1};
  alignas(64) Entry entries[block_step];
  const SetScan<double> scan(one, *shape.chart, entries);
  scan.for_each_polygon(0, entries[0], [&](std::uint32_t polygon, std::uint8_t code) {
    window.offer(polygon < shape.band_count ? Holder{shape.band_polygons[polygon], in_band}
                                            : Holder{polygon - shape.band_count, code});
    return false;
  });
}

/// Writes the codes by the chart of a set, with `in_band` for the points that it does not answer.
[[gnu::noinline, gnu::flatten]] void locate_in_chart(const SurfaceView& shape,
                                                     const PointBlock<double>& points,
                                                     std::uint8_t* codes) {
  alignas(64) Entry entries[most_at_chart];
  SetScan<double> scan(points, *shape.chart, entries);
  const auto bands = static_cast<Entry>(shape.band_count);
  for (std::size_t i = 0, size = points.size; i < size; ++i)
    codes[i] = entries[i] < 0 ? 0 : entries[i] < bands ? in_band : region_code::filled;
  scan.test_the_rest(
      AcceptedCodes::under(BoundaryRule::closed), [codes](std::size_t i) { codes[i] = 0; },
      [&](std::size_t i, std::uint32_t polygon, std::uint32_t code) {
        codes[i] |= polygon < shape.band_count ? in_band : code;
      },
      [codes](std::size_t i) { codes[i] = in_band; });
}

[[gnu::noinline]] void locate_wrapped(const SurfaceView& shape, const PointBlock<double>& points,
                                      std::uint8_t* codes) {
  if (shape.chart != nullptr) locate_in_chart(shape, points, codes);
  for (std::size_t i = 0; i < points.size; ++i) {
    if (shape.chart != nullptr && codes[i] < in_band) continue;
    codes[i] = 0;
    for_each_holder(shape, points[i],
                    [&](std::uint32_t /*polygon*/, std::uint8_t code) { codes[i] |= code; });
  }
}

/// The tiles, if there are any, answer most points. The others go to the chart together.
template <class T>
[[gnu::noinline]] void locate_by_tiles(const SurfaceView& shape, const PointBlock<T>& points,
                                       std::uint8_t* codes) {
  BlockPositions marked;
  std::size_t count = 0;
  if (shape.chart != nullptr && shape.chart->index != nullptr && shape.tiles != nullptr) {
    CellIndex top = *shape.chart->index;
    top.tiles.bytes = shape.tiles;
    count = look_up_tiles<1, T>({top, as_strided(points), codes}, 0, marked);
  } else {
    for (; count < points.size; ++count) marked[count] = static_cast<std::uint16_t>(count);
  }
  for (std::size_t first = 0; first < count; first += most_at_chart) {
    const std::size_t size = at_most(count - first, most_at_chart);
    alignas(64) double x[most_at_chart], y[most_at_chart];
    std::uint8_t found[most_at_chart];
    for (std::size_t k = 0; k < whole_steps(size); ++k) {
      x[k] = points.x[marked[first + at_most(k, size - 1)]];
      y[k] = points.y[marked[first + at_most(k, size - 1)]];
    }
    locate_wrapped(shape, {x, y, size}, found);
    for (std::size_t k = 0; k < size; ++k) codes[marked[first + k]] = found[k];
  }
}

}  // namespace

void for_each_holder(const SurfaceView& shape, V2 p,
                     FunctionRef<std::uint32_t, std::uint8_t> visit) {
  if (const bool is_on_map = abs(p.x) <= 180 && abs(p.y) <= 90; !is_on_map) return;
  const math::GlobePoint point(p, shape.is_sphere);
  const auto settle = [&](Holder holder) {
    if (holder.code >= in_band) {
      const math::Crossing total = winding_in(shape, holder.polygon, point);
      holder.code = region_code::from_winding(total.winding, total.touches, shape.non_zero);
    }
    if (holder.code != 0) visit(holder.polygon, holder.code);
  };
  if (shape.chart == nullptr || shape.polygon_count == 1) {
    for (std::uint32_t polygon = 0; polygon < shape.polygon_count; ++polygon)
      settle({polygon, in_band});
    return;
  }
  const auto order = [](const Holder& a, const Holder& b) {
    return a.polygon == b.polygon ? 0 : a.polygon < b.polygon ? -1 : 1;
  };
  SortedWindow<Holder, 64, decltype(order)> window(order);
  do {
    offer_holders(shape, p, window);
  } while (window.flush(settle));
}

template <class T>
void locate_on_surface(const LocateOnSurface<T>& call) {
  const SurfaceView& shape = call.shape;
  const CellIndex* const cells = shape.chart == nullptr ? nullptr : shape.chart->index;
  run_on_map(call.points, [&](const PointBlock<T>& points) {
    if (cells != nullptr && cells->tiles.bytes != nullptr)
      return locate_in_cells<T>({*cells, as_strided(points), call.codes});
    locate_by_tiles(shape, points, call.codes);
  });
  if (!call.flags_strays) return;
  for (std::size_t i = 0; i < call.points.size; ++i)
    call.codes[i] = is_on_globe(call.points[i]) ? call.codes[i] : region_code::non_finite;
}
SAMESIDE_COMPILE_KERNEL(locate_on_surface, LocateOnSurface)

}  // namespace sameside::SAMESIDE_ISA
